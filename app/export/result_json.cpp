#include "result_json.h"

namespace perigist {
namespace {

Json shiftsJson(const std::vector<Shift>& shifts) {
    return arrayOf(shifts, [](const Shift& one) {
        return Json{{"name", nameOrNull(one.name)},
                    {"documents", one.now.part},
                    {"share", rounded(one.now.share())},
                    {"baseline_documents", one.before.part},
                    {"baseline_share", rounded(one.before.share())},
                    {"g", rounded(one.significance())},
                    {"p", one.chance()}};
    });
}

Json periodJson(Period period, double documents) {
    return {
        {"from", Date{period.from, period.from}.iso()},
        {"to", Date{period.to, period.to}.iso()},
        {"documents", documents == std::floor(documents) ? Json(std::llround(documents)) : Json(rounded(documents))}};
}

} // namespace

Json toJson(const DocumentHeader& document) {
    return {{"id", document.id},
            {"title", document.caption},
            {"date", toJson(document.date)},
            {"labels", document.labels},
            {"intents", document.intents},
            {"offline", document.offline},
            {"review", nameOf(document.review)},
            {"intents_known", document.judged}};
}

Json toJson(const SentenceScores& scores) {
    return {{"keywords", rounded(scores.keywords)}, {"position", rounded(scores.position)},
            {"cues", rounded(scores.cues)},         {"title", rounded(scores.title)},
            {"focus", rounded(scores.focus)},       {"flaws", rounded(scores.flaws)}};
}

Json toJson(const QuotedSentence& sentence, bool verbose) {
    Json json{{"text", sentence.text}, {"rank", sentence.rank}};
    if (verbose) {
        json["weight"] = rounded(sentence.weight);
        if (sentence.scores) {
            json["scores"] = toJson(*sentence.scores);
        }
    }
    return json;
}

Json toJson(const NamedCount& count) {
    return {{"name", count.name}, {"documents", count.documents}};
}

Json cuesJson(CueDomain domain, std::uint32_t found) {
    return {{"dictionary", nameOf(domain)}, {"found", found}};
}

Json toJson(const Digest& digest, bool verbose) {
    const Breakdown& counts = digest.counts;
    const auto withShare = [&](const NamedCount& one) {
        Json json = toJson(one);
        json["share"] = rounded(Proportion{one.documents, counts.documents}.share());
        return json;
    };
    const auto cited = [&](const DigestSentence& sentence) {
        Json json = toJson(sentence.quoted, verbose);
        json.update({{"document", sentence.source.id},
                     {"date", toJson(sentence.source.date)},
                     {"class", nameOrNull(sentence.group.name)},
                     {"others", sentence.echoCount}});
        if (verbose) {
            json["other_documents"] = arrayOf(sentence.echoes, [](const DocumentHeader& one) { return one.id; });
        }
        return json;
    };
    return {{"documents", counts.documents},
            {"classes", arrayOf(counts.classes, withShare)},
            {"unclassified", counts.unclassified},
            {"intents", arrayOf(counts.intents, withShare)},
            {"keywords", digest.keywords},
            {"sentences", arrayOf(digest.sentences, cited)},
            {"standouts",
             {{"classes", shiftsJson(digest.standouts.classes)}, {"intents", shiftsJson(digest.standouts.intents)}}},
            {"cues", cuesJson(digest.domain, digest.cuesFound)},
            {"summaries", digest.summariesRead},
            {"sampled", digest.sampled},
            {"undated", digest.undated},
            {"overlapping", digest.overlapping},
            {"intents_unknown", counts.unjudged},
            {"stale", counts.stale}};
}

Json toJson(const Comparison& comparison) {
    return {{"period", periodJson(comparison.period, static_cast<double>(comparison.documents))},
            {"baseline", periodJson(comparison.baseline, static_cast<double>(comparison.documentsBefore))},
            {"classes", shiftsJson(comparison.classes)},
            {"intents", shiftsJson(comparison.intents)},
            {"rising", shiftsJson(comparison.rising)},
            {"falling", shiftsJson(comparison.falling)},
            {"new", shiftsJson(comparison.fresh)}};
}

Json toJson(const Timeline::Bin& bin) {
    Json json = periodJson(bin.period, bin.total());
    json["share"] = rounded(bin.share());
    return json;
}

} // namespace perigist
