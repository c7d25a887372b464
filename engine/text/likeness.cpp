#include "text/likeness.h"

#include <algorithm>
#include <format>

namespace perigist {
namespace {

constexpr std::size_t bands = 6;
constexpr std::size_t binsPerBand = 3;

template <typename Visitor>
void forEachShingle(const AnalyzedText& text, const Visitor& visit) {
    Hash before = 0;
    for (const Word& word : text.words) {
        const Hash stem = word.is(Numeric) ? 1 : text.terms[word.term];
        visit(chainHash(before, stem));
        before = stem;
    }
}

} // namespace

std::vector<Hash> shinglesOf(const AnalyzedText& text) {
    std::vector<Hash> shingles;
    forEachShingle(text, [&](Hash shingle) { shingles.push_back(shingle); });
    std::ranges::sort(shingles);
    shingles.erase(std::ranges::unique(shingles).begin(), shingles.end());
    return shingles;
}

double likeness(std::span<const Hash> one, std::span<const Hash> other) {
    std::vector<Hash> common;
    std::ranges::set_intersection(one, other, std::back_inserter(common));
    return static_cast<double>(common.size()) /
           static_cast<double>(std::max<std::size_t>(one.size() + other.size() - common.size(), 1));
}

std::vector<std::string> likenessTokens(const AnalyzedText& text) {
    // One hash function does for all bins, as each shingle competes in one only.
    constexpr Hash empty = ~Hash{0};
    std::array<Hash, bands * binsPerBand> least{};
    least.fill(empty);
    forEachShingle(text, [&](Hash shingle) {
        Hash& bin = least[shingle % least.size()];
        bin = std::min(bin, shingle);
    });
    std::vector<std::string> tokens;
    for (std::size_t band = 0; band < bands; ++band) {
        const std::span<const Hash> bins = std::span(least).subspan(band * binsPerBand, binsPerBand);
        if (std::ranges::count(bins, empty) < std::ssize(bins)) {
            Hash hash = band;
            for (const Hash bin : bins) {
                hash = chainHash(hash, bin);
            }
            tokens.push_back(std::format("y{:x}", static_cast<std::uint32_t>(hash))); // No word's token starts so.
        }
    }
    return tokens;
}

} // namespace perigist
