#include "intent_output.h"

#include "core/strings.h"
#include "layout.h"

#include <format>

namespace perigist::cli {

Json intentsJson(const std::string& id, const ExplainedIntents& found, bool withEvidence) {
    Json json{{"id", id}, {"intents", found.intents}};
    if (!found.judged) {
        json["unsupported_language"] = found.language;
    }
    if (withEvidence) {
        json["evidence"] = arrayOf(found.evidence, [](const IntentEvidence& one) {
            return Json{{"intent", one.match.intent},
                        {"words", one.words},
                        {"negated", one.match.negated},
                        {"weight", rounded(one.match.weight)},
                        {"sentence", one.sentence}};
        });
    }
    return json;
}

Json toJson(const DetectorResult& result) {
    const IntentScores& scores = result.scores;
    if (result.problem) {
        return {{"method", nameOf(result.method)}, {"untested", result.problem->message()}};
    }
    const auto intent = [](const auto& entry) {
        return Json{{"name", entry.first},
                    {"stated", entry.second.stated},
                    {"found", entry.second.found},
                    {"f1", rounded(entry.second.f1())}};
    };
    return {{"method", nameOf(result.method)},
            {"macro_f1", rounded(scores.macroF1())},
            {"intents", arrayOf(scores.intents, intent)},
            {"match", scores.matches},
            {"partial", scores.partial},
            {"unidentified", scores.unidentified},
            {"mismatch", scores.mismatches},
            {"seconds", rounded(result.seconds)}};
}

Json toJson(const Suggestion& suggestion) {
    return {{"language", codeOf(suggestion.language)},
            {"intent", suggestion.intent},
            {"phrase", suggestion.phrase},
            {"texts", suggestion.texts},
            {"missed", suggestion.missed},
            {"against", suggestion.against}};
}

std::string intentsText(bool judged, const std::vector<std::string>& intents) {
    return !judged ? "language unsupported" : intents.empty() ? "none" : joined(intents, ", ");
}

std::string evidenceText(const ExplainedIntents& found, std::size_t width) {
    std::string text;
    for (auto first = found.evidence.begin(), one = first; first != found.evidence.end(); first = one) {
        std::vector<std::string> words;
        for (; one != found.evidence.end() && one->match.sentence == first->match.sentence; ++one) {
            words.push_back(std::format("{}: \"{}\" ({}{:.1f})", one->match.intent, one->words,
                                        one->match.negated ? "negated, " : "", one->match.weight));
        }
        text += wrapped("  - ", first->sentence, width) + wrapped("      ", joined(words, ", "), width);
    }
    return text;
}

std::string resultText(const DetectorResult& result) {
    const IntentScores& scores = result.scores;
    if (result.problem) {
        return "  Not tested: " + printable(result.problem->message()) + ".\n";
    }
    std::string text = std::format("  {:20} {:>8} {:>8} {:>8}\n", "", "Stated", "Found", "F1");
    for (const auto& [name, counts] : scores.intents) {
        text += std::format("  {} {:>8} {:>8} {:6.1f} %\n", fitted(name, 20), grouped(counts.stated),
                            grouped(counts.found), 100 * counts.f1());
    }
    return text +
           std::format("  Mean F1 {:.1f} %. Texts: {} match, {} partial, {} unidentified, {} mismatch; {:.2f} s.\n",
                       100 * scores.macroF1(), grouped(scores.matches), grouped(scores.partial),
                       grouped(scores.unidentified), grouped(scores.mismatches), result.seconds);
}

std::string suggestionsText(const std::vector<Suggestion>& suggestions) {
    constexpr std::string_view row = "{} {} {:8} {:>6} {:>6} {:>7}\n";
    if (suggestions.empty()) {
        return "No phrase recurs in the texts whose intents the dictionary misses.\n";
    }
    std::string text =
        std::format(row, fitted("Phrase", 32), fitted("Intent", 20), "Language", "Texts", "Missed", "Against");
    for (const Suggestion& one : suggestions) {
        text += std::format(row, fitted(one.phrase, 32), fitted(one.intent, 20), codeOf(one.language), one.texts,
                            one.missed, one.against);
    }
    return text;
}

} // namespace perigist::cli
