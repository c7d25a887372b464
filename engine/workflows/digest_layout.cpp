#include "workflows/digest_layout.h"

#include "core/class_name.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// The picks from one document.
struct Excerpt {
    std::vector<DigestSentence> sentences;
    std::size_t bestRank = 0;
    float prominence = 0;
};

/// A document with several labels goes under one that the filter asks for.
NamedCount groupOf(const std::vector<std::string>& labels, const Breakdown& counts, const Filter& filter) {
    if (labels.empty()) {
        return {{}, counts.unclassified};
    }
    const auto asked = std::ranges::find_if(labels, [&](const std::string& label) {
        return !filter.classes.empty() && isWithinClass(label, filter.classes[0]);
    });
    const auto group = std::ranges::find(counts.classes, asked == labels.end() ? labels[0] : *asked, &NamedCount::name);
    if (group == counts.classes.end()) { // The counts disagree with the documents.
        throw Error(Fault::DamagedData);
    }
    return *group;
}

/// The class with the most that sets the period apart leads, and within it the best sentence.
void orderByClass(std::vector<Excerpt>& excerpts) {
    std::map<std::string, float> totals;
    for (const Excerpt& excerpt : excerpts) {
        totals[excerpt.sentences[0].group.name] += excerpt.prominence;
    }
    std::ranges::stable_sort(excerpts, {}, [&](const Excerpt& excerpt) {
        const std::string& name = excerpt.sentences[0].group.name;
        return std::tuple(-totals[name], std::string_view(name), excerpt.bestRank);
    });
}

} // namespace

std::vector<DigestSentence> layOutDigest(Database& database, std::span<const DigestPick> picks,
                                         std::span<const DocumentKey> keys, const Digest& digest,
                                         const Filter& filter) {
    std::map<std::size_t, std::vector<std::size_t>> picksOfDocument;
    for (std::size_t index = 0; index < picks.size(); ++index) {
        picksOfDocument[picks[index].document].push_back(index);
    }
    std::vector<Excerpt> excerpts;
    for (const auto& [document, indexes] : picksOfDocument) {
        const DocumentHeader header = readHeader(database, keys[document]);
        const std::string text = unpackContent(readContent(database, header.key)).text;
        Excerpt& excerpt = excerpts.emplace_back();
        excerpt.bestRank = indexes[0] + 1;
        for (const std::size_t index : indexes) {
            const DigestPick& pick = picks[index];
            const TextRange range = pick.sentence->range;
            DigestSentence& sentence = excerpt.sentences.emplace_back();
            sentence.quoted = {collapseSpace(range.in(text)), range, index + 1, pick.weight};
            sentence.source = header;
            sentence.group = groupOf(header.labels, digest.counts, filter);
            std::ranges::transform(pick.echoes, std::back_inserter(sentence.echoes),
                                   [&](std::size_t other) { return readHeader(database, keys[other]); });
            excerpt.prominence += std::sqrt(pick.reach);
        }
        std::ranges::sort(excerpt.sentences, {}, [](const DigestSentence& one) { return one.quoted.range.begin; });
    }
    if (digest.options.order == DigestOptions::Order::ByClass) {
        orderByClass(excerpts);
    } else {
        std::ranges::stable_sort(excerpts, {}, [](const Excerpt& one) {
            return std::pair(storedDate(one.sentences[0].source.date), one.bestRank);
        });
    }
    std::vector<DigestSentence> sentences;
    for (Excerpt& excerpt : excerpts) {
        std::ranges::move(excerpt.sentences, std::back_inserter(sentences));
    }
    return sentences;
}

} // namespace perigist
