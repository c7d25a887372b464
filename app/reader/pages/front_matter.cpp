#include "pages/front_matter.h"

#include "core/strings.h"

#include <algorithm>
#include <array>

namespace perigist::reader {
namespace {

/// Publication before modification.
constexpr std::array<std::string_view, 9> dateKeys{"date",    "published", "publishdate", "pubdate",         "created",
                                                   "updated", "modified",  "lastmod",     "last_modified_at"};
/// A longer value is a description, and nothing to filter by.
constexpr std::size_t longestField = 100;

struct Entry {
    std::string key;
    std::string value;
    std::vector<std::string> items;
};

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Without its quotation marks or its comment.
std::string plainValue(std::string_view value) {
    value = trimmed(value);
    if (!value.starts_with('"') && !value.starts_with('\'')) {
        return std::string(trimmed(value.substr(0, value.find(" #"))));
    }
    const char quote = value[0];
    const char escape = quote == '"' ? '\\' : quote;
    std::string plain;
    for (std::size_t at = 1; at < value.size(); ++at) {
        if (value[at] == escape && at + 1 < value.size() && (value[at + 1] == quote || value[at + 1] == escape)) {
            ++at;
        } else if (value[at] == quote) {
            break;
        }
        plain += value[at];
    }
    return plain;
}

std::vector<std::string> valuesOf(const Entry& entry) {
    std::vector<std::string> values = entry.items;
    const std::string_view value = trimmed(entry.value);
    if (value.starts_with('[') && value.ends_with(']')) {
        std::ranges::transform(split(value.substr(1, value.size() - 2), ','), std::back_inserter(values), plainValue);
    } else if (!value.empty() && !value.starts_with('{')) {
        values.push_back(plainValue(value));
    }
    return values;
}

/// Adds an indented line or a list item to its key. What is nested deeper is left out.
void continueEntry(Entry& entry, std::string_view content) {
    if (!entry.value.empty()) {
        entry.value.append(" ").append(content);
    } else if (content.starts_with("- ") && !content.contains(": ")) {
        entry.items.push_back(plainValue(content.substr(2)));
    }
}

/// Nothing if the lines are not settings, but text between two rules.
std::vector<Entry> entriesOf(std::string_view lines, char separator) {
    std::vector<Entry> entries;
    while (!lines.empty()) {
        const std::string_view line = takeLine(lines);
        const std::string_view content = trimmed(line);
        if (content.empty() || content.starts_with('#')) {
            continue;
        }
        if (separator == '=' && line.starts_with('[')) {
            break; // All that follows is in tables.
        }
        const std::size_t middle = content.find(separator);
        if (!entries.empty() && (isAsciiSpace(line[0]) || line[0] == '-' || line[0] == ']')) {
            continueEntry(entries.back(), content);
        } else if (middle != std::string_view::npos) {
            const std::string_view value = trimmed(content.substr(middle + 1));
            const bool startsBelow = value.starts_with('>') || value.starts_with('|');
            entries.push_back(
                {toAsciiLower(plainValue(content.substr(0, middle))), std::string(startsBelow ? " " : value)});
        } else {
            return {};
        }
    }
    return entries;
}

void offer(const std::vector<Entry>& entries, DocumentBuilder& document) {
    for (const std::string_view key : dateKeys) {
        if (const auto entry = std::ranges::find(entries, key, &Entry::key); entry != entries.end()) {
            document.offerDate(plainValue(entry->value), DateOrigin::FrontMatter);
        }
    }
    for (const Entry& entry : entries) {
        if (entry.key == "title") {
            document.offerTitle(plainValue(entry.value));
        } else if (std::ranges::find(dateKeys, entry.key) == dateKeys.end()) {
            for (const std::string& value : valuesOf(entry)) {
                if (value.size() <= longestField) {
                    document.addField(entry.key, value);
                }
            }
        }
    }
}

} // namespace

std::string_view readFrontMatter(std::string_view text, DocumentBuilder& document) {
    std::string_view rest = text;
    const std::string_view fence = trimmed(takeLine(rest));
    if (fence != "---" && fence != "+++") {
        return text;
    }
    for (const std::string_view settings = rest; !rest.empty();) {
        const std::size_t length = settings.size() - rest.size();
        if (const std::string_view line = takeLine(rest); line.starts_with(fence) || line.starts_with("...")) {
            const std::vector<Entry> entries = entriesOf(settings.substr(0, length), fence == "+++" ? '=' : ':');
            offer(entries, document);
            return entries.empty() ? text : rest;
        }
    }
    return text;
}

} // namespace perigist::reader
