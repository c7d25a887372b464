#pragma once

#include "dictionary/dictionaries.h"
#include "dictionary/phrase_matcher.h"

#include <array>
#include <optional>

namespace perigist {

/// Each has a cue dictionary, which is used on top of the general one. Stored in archives by number.
enum class CueDomain : std::uint8_t { General, Business, Science, Legal, Technical };

inline constexpr std::array<std::string_view, 5> cueDomainNames{"general", "business", "science", "legal", "technical"};

template <typename T>
using PerDomain = std::array<T, cueDomainNames.size()>;

[[nodiscard]] std::string_view nameOf(CueDomain domain);
/// Throws UnknownName.
[[nodiscard]] CueDomain cueDomainNamed(const std::string& name);

/// The cues in one sentence, in the dictionary of each domain, so that a digest can choose its domain later.
struct CueCounts {
    PerDomain<std::int8_t> tenths{}; ///< Bonus less stigma.
    PerDomain<std::uint8_t> found{};
    std::uint8_t vagueTenths = 0; ///< For words that lean on other sentences, hedge, or speak of another time.
    std::uint8_t stance = 0;      ///< A bit each for a denial, a rise and a fall.

    /// Whether one denies and the other does not, or one rises where the other falls.
    [[nodiscard]] bool mayContradict(const CueCounts& other) const;

    /// From -1 to 1.
    [[nodiscard]] float score(CueDomain domain) const;
    [[nodiscard]] std::uint32_t count(CueDomain domain) const;
};

/// Picks the domain whose cues are commonest, if they are common enough.
class CueDomainVote {
public:
    void add(const CueCounts& sentence);
    [[nodiscard]] CueDomain winner() const;

private:
    PerDomain<std::uint64_t> found_{};
    std::uint64_t sentences_ = 0;
};

/// The bonus and stigma phrases of one language, in all domains.
class CueDictionary {
public:
    CueDictionary(const Dictionaries& dictionaries, Language language);

    [[nodiscard]] CueCounts count(std::span<const Word> sentence) const;
    /// Whether the sentence starts with a word that leans on the one before, such as "However" or "They".
    [[nodiscard]] bool startsWithOpener(std::span<const Word> sentence) const;

private:
    struct Meaning {
        PerDomain<float> weights{}; ///< Negative for a stigma.
        float vagueness = 0;
        std::uint8_t stance = 0;
    };

    [[nodiscard]] Meaning& meaningOf(const std::string& phrase);

    PhraseMatcher cues_;
    std::vector<Meaning> meanings_;
    PhraseMatcher openers_;
};

} // namespace perigist
