#include "workflows/similar.h"

#include "text/likeness.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::size_t candidatesPerToken = 200;
constexpr std::size_t mostCompared = 40;
constexpr std::size_t mostSimilar = 10;
/// Two fillings of one form, or two versions of one story, pass this; two stories on one subject do not.
constexpr double leastLikeness = 0.5;

template <typename Score>
void keepBest(std::vector<std::pair<DocumentKey, Score>>& scored, std::size_t count) {
    std::ranges::stable_sort(scored, std::greater(), [](const auto& one) { return one.second; });
    scored.resize(std::min(scored.size(), count));
}

} // namespace

std::vector<DocumentHeader> findSimilar(const Engine& engine, Database& database, DocumentKey document,
                                        const AnalyzedText& text) {
    std::map<DocumentKey, int> sharedTokens;
    for (const std::string& token : likenessTokens(text)) {
        for (const DocumentKey key : documentsWithToken(database, token, candidatesPerToken)) {
            ++sharedTokens[key];
        }
    }
    sharedTokens.erase(document);
    if (sharedTokens.empty()) {
        return {};
    }
    std::vector<std::pair<DocumentKey, int>> candidates(sharedTokens.begin(), sharedTokens.end());
    keepBest(candidates, mostCompared);

    const std::vector<Hash> shingles = shinglesOf(text);
    std::vector<std::pair<DocumentKey, double>> alike;
    for (const auto& [key, tokens] : candidates) {
        const Document other = unpackContent(readContent(database, key));
        if (const double share = likeness(shingles, shinglesOf(engine.analyze(other, text.languageCode)));
            share >= leastLikeness) {
            alike.emplace_back(key, share);
        }
    }
    keepBest(alike, mostSimilar);
    std::vector<DocumentHeader> similar;
    similar.reserve(alike.size());
    for (const auto& [key, share] : alike) {
        similar.push_back(readHeader(database, key));
    }
    return similar;
}

} // namespace perigist
