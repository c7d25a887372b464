#include "question.h"

#include "core/strings.h"

#include <algorithm>
#include <format>

namespace perigist {
namespace {

/// With "=", so that a value that starts with a dash stays a value.
std::string option(std::string_view name, std::string_view value) {
    const auto isPlain = [](char c) {
        return isAsciiLetter(c) || isAsciiDigit(c) || std::string_view("-_./:").find(c) != std::string_view::npos;
    };
    if (value.empty() || std::ranges::all_of(value, isPlain)) {
        return value.empty() ? "" : std::format(" --{}={}", name, value);
    }
    std::string quoted;
    for (const char c : value) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return std::format(" --{}='{}'", name, quoted);
}

std::string periodOptions(const std::string& prefix, Period period) {
    return option(prefix + "from", Date{period.from, period.from}.iso()) +
           option(prefix + "to", Date{period.to, period.to}.iso());
}

std::string digestOptions(const DigestOptions& options) {
    const Budget& budget = options.budget;
    std::string text;
    if (budget != DigestOptions().budget) {
        text += option("words", budget.words == Budget().words ? "" : std::to_string(budget.words));
        text += option("threshold", budget.threshold == 0 ? "" : std::format("{}", budget.threshold));
    }
    return text + option("cues", options.domain ? nameOf(*options.domain) : "") +
           option("order", options.order == DigestOptions::Order::ByDate ? "date" : "") +
           option("keywords", options.keywordSource == DigestOptions::KeywordSource::Classes ? "classes" : "") +
           (options.approvedOnly ? " --approved-only" : "");
}

} // namespace

std::string filterOptions(const Filter& filter) {
    std::string text = filter.period ? periodOptions({}, *filter.period) : "";
    text += option("query", filter.query) + option("language", filter.language) + option("folder", filter.folder) +
            option("source", filter.source) + option("review", filter.review ? nameOf(*filter.review) : "");
    for (const auto& [name, values] :
         {std::pair("class", &filter.classes), std::pair("intent", &filter.intents), std::pair("id", &filter.ids)}) {
        for (const std::string& value : *values) {
            text += option(name, value);
        }
    }
    for (const Field& field : filter.fields) {
        text += option("field", field.name + '=' + field.value);
    }
    for (const DocumentKey key : filter.keys) {
        text += option("key", std::to_string(key));
    }
    return text + (filter.undated ? " --undated" : "") + (filter.unclassified ? " --unclassified" : "");
}

std::string commandsFor(const Question& question, const std::filesystem::path& archive) {
    const std::string common =
        option("archive", std::filesystem::absolute(archive).string()) + filterOptions(question.filter);
    std::string text = "perigist digest" + common + digestOptions(question.options);
    if (const std::optional<Baseline>& baseline = question.baseline) {
        text += "\nperigist compare" + common;
        text += baseline->kind == Baseline::Kind::Other
                    ? periodOptions("against-", baseline->other)
                    : option("against", baseline->kind == Baseline::Kind::Previous ? "previous" : "year-before");
    }
    return text;
}

} // namespace perigist
