#include "dictionary/dictionary_file.h"

#include "core/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace perigist {
namespace {

constexpr std::size_t mostAlternatives = 1000;

/// "(a|b) c(s|)" gives "a cs", "a c", "b cs" and "b c".
std::vector<std::string> writeOutAlternatives(std::string_view entry) {
    std::vector<std::string> phrases{""};
    while (!entry.empty()) {
        std::vector<std::string_view> choices;
        std::size_t length = entry.find_first_of("()|");
        if (length != 0) {
            choices = {entry.substr(0, length)};
        } else {
            length = entry.find_first_of("()", 1);
            if (entry[0] != '(' || length == std::string_view::npos || entry[length] != ')') {
                throw Error(Fault::BadAlternatives);
            }
            choices = split(entry.substr(1, length - 1), '|');
            ++length;
        }
        if (phrases.size() * choices.size() > mostAlternatives) {
            throw Error(Fault::TooManyAlternatives, {std::to_string(mostAlternatives)});
        }
        std::vector<std::string> longer;
        longer.reserve(phrases.size() * choices.size());
        for (const std::string& start : phrases) {
            for (const std::string_view choice : choices) {
                longer.emplace_back(start).append(choice);
            }
        }
        phrases = std::move(longer);
        entry.remove_prefix(std::min(length, entry.size()));
    }
    return phrases;
}

void parseEntry(std::string_view line, DictionaryEntry& entry) {
    const std::size_t equals = line.rfind('=');
    if (equals != std::string_view::npos && line.find('/', equals) == std::string_view::npos) {
        std::string number(trimmed(line.substr(equals + 1)));
        std::ranges::replace(number, ',', '.');
        const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), entry.weight);
        if (error != std::errc() || *end != '\0' || !std::isfinite(entry.weight) || entry.weight <= 0) {
            throw Error(Fault::BadWeight);
        }
        line = trimmed(line.substr(0, equals));
    }
    if (line.ends_with('/')) {
        const std::size_t start = line.find('/');
        const std::string_view trigger = trimmed(line.substr(0, start));
        if (start + 2 >= line.size() || !(trigger.empty() || trigger.ends_with(':'))) {
            throw Error(Fault::BadPatternLine);
        }
        entry.pattern = line.substr(start + 1, line.size() - start - 2);
        if (trigger.empty()) {
            return;
        }
        line = trigger.substr(0, trigger.size() - 1);
    }
    entry.phrases = writeOutAlternatives(line);
}

} // namespace

Problem DictionaryEntry::problem(Fault cause, std::vector<std::string> facts) const {
    return {Fault::BadDictionaryLine,
            {*file, std::to_string(line)},
            std::make_shared<const Problem>(Problem{cause, std::move(facts)})};
}

DictionaryFile parseDictionary(std::string name, std::string_view text) {
    DictionaryFile file;
    const auto sharedName = std::make_shared<const std::string>(std::move(name));
    std::string section;
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    for (int number = 0; const std::string_view raw : split(text, lineEnd)) {
        ++number;
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        if (line.starts_with('[') && line.ends_with(']')) {
            section = toAsciiLower(trimmed(line.substr(1, line.size() - 2)));
            continue;
        }
        DictionaryEntry entry{
            .section = section, .file = sharedName, .line = number, .removes = line.starts_with("- ")};
        try {
            parseEntry(trimmed(line.substr(entry.removes ? 1 : 0)), entry);
            file.entries.push_back(std::move(entry));
        } catch (const Error& error) {
            file.problems.push_back(entry.problem(error.fault(), error.problem().facts));
        }
    }
    return file;
}

} // namespace perigist
