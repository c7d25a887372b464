#include "digest_text.h"

#include "core/class_name.h"
#include "core/strings.h"
#include "layout.h"

#include <algorithm>
#include <format>

namespace perigist::cli {
namespace {

/// Enough to fill half a screen. The rest are counted in a line of their own.
constexpr std::size_t mostBars = 16;

std::string barsText(std::string_view heading, const std::vector<NamedCount>& bars, std::int64_t documents,
                     bool nested = true) {
    constexpr std::size_t widestName = 36;
    constexpr std::size_t barWidth = 30;
    std::vector<std::string> names;
    std::size_t nameWidth = 0;
    std::int64_t longest = 1;
    for (const NamedCount& one : bars) {
        const auto depth = static_cast<std::size_t>(std::ranges::count(one.name, '/'));
        names.push_back(nested ? std::string(2 * depth, ' ').append(shortClassName(one.name)) : one.name);
        nameWidth = std::min(std::max(nameWidth, columnsOf(names.back())), widestName);
        longest = std::max(longest, one.documents);
    }
    std::string text = bars.empty() ? "" : std::format("\n{}\n", heading);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const auto count = static_cast<double>(bars[index].documents);
        text += std::format("  {}  {} {:>{}} {:5.1f} %\n", fitted(names[index], nameWidth),
                            bar(count / static_cast<double>(longest), barWidth), grouped(bars[index].documents),
                            grouped(longest).size(), 100 * count / static_cast<double>(documents));
    }
    return text;
}

std::string classesText(const Breakdown& counts, bool all) {
    std::vector<NamedCount> bars = counts.classes;
    if (!all && bars.size() > mostBars) {
        // A class is never smaller than its subclasses, so what is left is still a tree.
        std::vector<NamedCount> bySize = bars;
        std::ranges::stable_sort(bySize, std::greater(), &NamedCount::documents);
        bySize.resize(mostBars);
        std::erase_if(bars, [&](const NamedCount& one) { return !std::ranges::contains(bySize, one); });
    }
    const auto hidden = std::ssize(counts.classes) - std::ssize(bars);
    if (counts.unclassified > 0) {
        bars.push_back({"Unclassified", counts.unclassified});
    }
    return barsText("Classes", bars, counts.documents) +
           (hidden == 0 ? ""
                        : std::format("  --verbose shows {}.\n", counted(hidden, "smaller class", "smaller classes")));
}

std::string notesText(const Digest& digest, const Filter& filter) {
    std::string text;
    if (digest.undated > 0 && filter.period) {
        text += std::format("Left out: {} (--undated).\n",
                            counted(digest.undated, "undated document", "undated documents"));
    }
    if (digest.overlapping > 0) {
        text += std::format("Left out: {} dated by a month or year that lies partly in the period.\n",
                            counted(digest.overlapping, "document", "documents"));
    }
    if (digest.counts.unjudged > 0) {
        text += std::format("Intents are unknown for {}, in a language that the detector does not support.\n",
                            counted(digest.counts.unjudged, "document", "documents"));
    }
    if (digest.counts.stale > 0) {
        text += std::format("{} stale results; \"perigist reanalyse\" brings them up to date.\n",
                            counted(digest.counts.stale, "document has", "documents have"));
    }
    return text;
}

std::string standoutsText(const BreakdownShifts& standouts, std::size_t width) {
    std::vector<std::string> parts;
    for (const std::vector<Shift>* shifts : {&standouts.classes, &standouts.intents}) {
        for (const Shift& one : *shifts) {
            parts.push_back(std::format("{} ({:.1f} % against {:.1f} %)", one.name, 100 * one.now.share(),
                                        100 * one.before.share()));
        }
    }
    return parts.empty() ? "" : "\nMore than at other times\n" + wrapped("  ", joined(parts, ", "), width);
}

std::string sentencesText(const Digest& digest, bool verbose, std::size_t width) {
    const bool byClass = digest.options.order == DigestOptions::Order::ByClass;
    if (digest.sentences.empty()) {
        return digest.options.approvedOnly ? "\nNone has an approved summary to quote.\n"
                                           : "\nNothing can be quoted: all of it is flagged or boilerplate.\n";
    }
    std::string text = byClass ? "" : "\nDigest\n";
    for (const NamedCount* group = nullptr; const DigestSentence& sentence : digest.sentences) {
        if (byClass && (group == nullptr || *group != sentence.group)) {
            group = &sentence.group;
            text += std::format("\n{} ({})\n", group->name.empty() ? "Unclassified" : printable(group->name),
                                grouped(group->documents));
        }
        const QuotedSentence& quoted = sentence.quoted;
        const std::string lead = "  " + fitted(dateText(sentence.source.date), 12);
        text += wrapped(lead, quoted.text, width) +
                std::format("{:{}}[{}]", "", lead.size(), printable(sentence.source.id));
        if (sentence.echoCount > 0) {
            text += (digest.sampled ? " About " : " ") + counted(sentence.echoCount, "other makes", "others make") +
                    " the same point.";
        }
        text += verbose ? std::format(" Rank {}, weight {:.2f}.\n", quoted.rank, quoted.weight) : "\n";
    }
    return text;
}

} // namespace

std::string digestText(const Digest& digest, const std::vector<NamedCount>& byField, const Invocation& invocation,
                       std::size_t width) {
    const Breakdown& counts = digest.counts;
    std::string text = counted(counts.documents, "document", "documents") + periodText(invocation.filter) + '\n' +
                       notesText(digest, invocation.filter);
    if (counts.documents == 0) {
        return text;
    }
    text += standoutsText(digest.standouts, width);
    if (!digest.keywords.empty()) {
        text += "\nKeywords\n" + wrapped("  ", joined(digest.keywords, ", "), width);
    }
    text += sentencesText(digest, invocation.verbose, width) + classesText(counts, invocation.verbose) +
            barsText("Intents", counts.intents, counts.documents) +
            barsText("By " + printable(invocation.by), byField, counts.documents, false);
    const std::string kind = digest.options.approvedOnly ? "approved " : "";
    return text + std::format("\nRead {}{}. {}\n", digest.sampled ? "a sample of " : "",
                              counted(digest.summariesRead, kind + "summary", kind + "summaries"),
                              cuesText(digest.domain, digest.cuesFound));
}

std::string periodText(const Filter& filter) {
    if (!filter.period) {
        return filter.undated ? " without a date" : "";
    }
    const auto [from, to] = *filter.period;
    return (from == earliestDay ? "" : " from " + Date{from, from}.iso()) +
           (to == latestDay ? "" : (from == earliestDay ? " up to " : " to ") + Date{to, to}.iso());
}

std::string cuesText(CueDomain domain, std::uint32_t found) {
    return std::format("Found {} of the {} dictionary.", counted(found, "cue word", "cue words"), nameOf(domain));
}

std::string dateText(const std::optional<Date>& date) {
    return date ? date->iso() : "undated";
}

} // namespace perigist::cli
