#include "summarize/cues.h"

#include "core/strings.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

constexpr std::size_t general = 0;
constexpr float tenthsPerUnit = 10;

} // namespace

std::string_view nameOf(CueDomain domain) {
    return cueDomainNames.at(static_cast<std::size_t>(domain));
}

CueDomain cueDomainNamed(const std::string& name) {
    const auto* found = std::ranges::find(cueDomainNames, toAsciiLower(name));
    if (found == cueDomainNames.end()) {
        throw Error(Fault::UnknownName, {name, joined({cueDomainNames.begin(), cueDomainNames.end()}, ", ")});
    }
    return static_cast<CueDomain>(found - cueDomainNames.begin());
}

float CueCounts::score(CueDomain domain) const {
    const int sum = tenths[general] + (domain == CueDomain::General ? 0 : tenths[static_cast<std::size_t>(domain)]);
    return std::clamp(static_cast<float>(sum) / tenthsPerUnit, -1.0F, 1.0F);
}

std::uint32_t CueCounts::count(CueDomain domain) const {
    return found[general] + (domain == CueDomain::General ? 0U : found[static_cast<std::size_t>(domain)]);
}

bool CueCounts::mayContradict(const CueCounts& other) const {
    constexpr unsigned denial = 1;
    constexpr unsigned directions = 6;
    const unsigned differing = stance ^ other.stance;
    return (differing & denial) != 0 ||
           ((differing & directions) == directions && (stance & directions) != 0 && (other.stance & directions) != 0);
}

void CueDomainVote::add(const CueCounts& sentence) {
    ++sentences_;
    std::ranges::transform(found_, sentence.found, found_.begin(), std::plus());
}

CueDomain CueDomainVote::winner() const {
    // Any long text has a few cues of every trade.
    constexpr std::uint64_t leastCues = 2;
    constexpr std::uint64_t sentencesPerCue = 12;
    const auto* most = std::max_element(found_.begin() + 1, found_.end());
    const bool common = *most >= leastCues && *most * sentencesPerCue >= sentences_;
    return common ? static_cast<CueDomain>(most - found_.begin()) : CueDomain::General;
}

CueDictionary::CueDictionary(const Dictionaries& dictionaries, Language language) {
    constexpr std::array<std::string_view, 2> cueSections{"bonus", "stigma"};
    for (std::size_t domain = 0; domain < cueDomainNames.size(); ++domain) {
        const std::string name = "cues/" + std::string(cueDomainNames.at(domain));
        for (const DictionaryEntry& entry : dictionaries.read(language, name, cueSections)) {
            for (const std::string& phrase : entry.phrases) {
                meaningOf(phrase).weights.at(domain) = entry.section == "bonus" ? entry.weight : -entry.weight;
            }
        }
    }
    constexpr std::array<std::string_view, 5> leaningSections{"denial", "rise", "fall", "opener", "vague"};
    for (const DictionaryEntry& entry : dictionaries.read(language, "leaning", leaningSections)) {
        for (const std::string& phrase : entry.phrases) {
            if (entry.section == "opener") {
                openers_.add(phrase, 0);
            } else if (entry.section == "vague") {
                meaningOf(phrase).vagueness = entry.weight;
            } else {
                meaningOf(phrase).stance = static_cast<std::uint8_t>(
                    1U << (std::ranges::find(leaningSections, entry.section) - leaningSections.begin()));
            }
        }
    }
}

CueDictionary::Meaning& CueDictionary::meaningOf(const std::string& phrase) {
    const std::uint32_t number = cues_.add(phrase, static_cast<std::uint32_t>(meanings_.size()));
    meanings_.resize(std::max<std::size_t>(meanings_.size(), number + 1));
    return meanings_[number];
}

CueCounts CueDictionary::count(std::span<const Word> sentence) const {
    constexpr float mostTenths = 100; // Fits a byte.
    CueCounts counts;
    float vagueness = 0;
    while (!sentence.empty()) {
        const PhraseMatcher::Match match = cues_.longestAt(sentence);
        for (std::size_t domain = 0; match.words > 0 && domain < cueDomainNames.size(); ++domain) {
            if (const float weight = meanings_[match.value].weights[domain]; weight != 0) {
                const float sum = static_cast<float>(counts.tenths[domain]) + std::round(weight * tenthsPerUnit);
                counts.tenths[domain] = static_cast<std::int8_t>(std::clamp(sum, -mostTenths, mostTenths));
                ++counts.found[domain];
            }
        }
        if (match.words > 0) {
            vagueness += meanings_[match.value].vagueness;
            counts.stance |= meanings_[match.value].stance;
        }
        sentence = sentence.subspan(std::max(match.words, 1U));
    }
    counts.vagueTenths = static_cast<std::uint8_t>(std::min(std::round(vagueness * tenthsPerUnit), mostTenths));
    return counts;
}

bool CueDictionary::startsWithOpener(std::span<const Word> sentence) const {
    return openers_.longestAt(sentence).words > 0;
}

} // namespace perigist
