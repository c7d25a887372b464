#include "summarize/digest_material.h"

#include <algorithm>

namespace perigist {
namespace {

/// Bounds the work. With many documents, only the best two or three sentences of each stand a chance anyway.
constexpr std::size_t mostCandidates = 8000;
/// A wire may repeat a story once or twice. A sentence in more documents than this is a footer or a form.
constexpr std::uint32_t mostRepeats = 3;

using SentenceCounts = absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash>;

/// Documents that are nothing but repeats, such as copies of one letter, keep one sentence: it is what they say.
DigestMaterial gather(std::span<const Summary> summaries, const SentenceCounts& repeats,
                      const SentenceSet& boilerplate) {
    const std::size_t perDocument =
        std::max<std::size_t>(2, mostCandidates / std::max<std::size_t>(summaries.size(), 1));
    DigestMaterial material{summaries};
    for (std::size_t document = 0; document < summaries.size(); ++document) {
        const auto take = [&](const RankedSentence& sentence) {
            material.candidates.push_back({document, &sentence});
            material.counts.add(summaries[document], sentence.terms);
        };
        std::size_t taken = 0;
        const RankedSentence* rarest = nullptr;
        for (const RankedSentence& sentence : summaries[document].sentences) {
            if (taken == perDocument || boilerplate.contains(sentence.hash)) {
                continue;
            }
            if (repeats.at(sentence.hash) <= mostRepeats) {
                take(sentence);
                ++taken;
            } else if (rarest == nullptr || repeats.at(sentence.hash) < repeats.at(rarest->hash)) {
                rarest = &sentence;
            }
        }
        if (taken == 0 && rarest != nullptr) {
            take(*rarest);
        }
    }
    return material;
}

} // namespace

std::pair<DigestMaterial, DigestMaterial> materialOf(std::span<const Summary> summaries,
                                                     std::span<const Summary> others, const SentenceSet& boilerplate) {
    SentenceCounts repeats;
    for (const std::span<const Summary> group : {summaries, others}) {
        for (const Summary& summary : group) {
            for (const RankedSentence& sentence : summary.sentences) {
                ++repeats[sentence.hash];
            }
        }
    }
    return {gather(summaries, repeats, boilerplate), gather(others, repeats, boilerplate)};
}

} // namespace perigist
