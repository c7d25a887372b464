#include "summarize/digest_material.h"

#include <algorithm>
#include <numeric>
#include <oneapi/tbb/parallel_invoke.h>

namespace perigist {
namespace {

/// Bounds the work. With many documents, only the best two or three sentences of each stand a chance anyway.
constexpr std::size_t mostCandidates = 8000;
/// A wire may repeat a story once or twice. A sentence in more different documents than this is a footer or a form.
constexpr std::uint32_t mostHosts = 3;
/// Fewer words are a heading or a greeting, unless there is nothing else.
constexpr std::uint32_t fewestWords = 4;

/// The same for copies of one letter, also with other numbers filled in.
Hash signatureOf(const Summary& summary) {
    Hash signature = 0;
    for (const RankedSentence& sentence : summary.sentences) {
        signature += std::accumulate(sentence.terms.begin(), sentence.terms.end(), Hash{0}, chainHash);
    }
    return signature;
}

DigestMaterial gather(std::span<const Summary> summaries, const SentenceSet& boilerplate) {
    const std::size_t perDocument =
        std::max<std::size_t>(2, mostCandidates / std::max<std::size_t>(summaries.size(), 1));
    DigestMaterial material{summaries};
    for (std::size_t document = 0; document < summaries.size(); ++document) {
        std::size_t taken = 0;
        for (const RankedSentence& sentence : summaries[document].sentences) {
            if (taken < perDocument && (taken == 0 || sentence.words >= fewestWords) &&
                !boilerplate.contains(sentence.hash)) {
                material.candidates.push_back({document, &sentence});
                material.counts.add(summaries[document], sentence.terms);
                ++taken;
            }
        }
    }
    return material;
}

} // namespace

std::pair<DigestMaterial, DigestMaterial> materialOf(std::span<const Summary> summaries,
                                                     std::span<const Summary> others, SentenceSet boilerplate) {
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> hosts;
    absl::flat_hash_set<Hash, KeyIsHash> counted;
    for (const std::span<const Summary> group : {summaries, others}) {
        for (const Summary& summary : group) {
            const Hash signature = signatureOf(summary);
            for (const RankedSentence& sentence : summary.sentences) {
                if (counted.insert(chainHash(sentence.hash, signature)).second && ++hosts[sentence.hash] > mostHosts) {
                    boilerplate.insert(sentence.hash);
                }
            }
        }
    }
    std::pair<DigestMaterial, DigestMaterial> both;
    tbb::parallel_invoke([&] { both.first = gather(summaries, boilerplate); },
                         [&] { both.second = gather(others, boilerplate); });
    return both;
}

} // namespace perigist
