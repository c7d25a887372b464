#include "text/language.h"

#include "text/unicode.h"

#include <cstdio> // CLD2's headers need FILE.

#include <cld2/public/compact_lang_det.h>

#include <algorithm>

namespace perigist {
namespace {

/// Prose is 45 to 55 % function words of its own language, and under a third for a neighbour such as Portuguese.
constexpr double decisiveShare = 0.38;
/// English has no such neighbour.
constexpr double decisiveEnglishShare = 0.25;
constexpr std::uint32_t decisiveEnglishVotes = 8;
/// Fewer function words than this could be chance.
constexpr std::uint32_t decisiveVotes = 4;
/// Under this many words, CLD2's letter statistics are weaker evidence than a function word or two.
constexpr std::uint32_t fewWords = 12;
/// CLD2 is slow beside the rest, so it gets a short sample first, and the long one only if that settles nothing.
constexpr std::size_t shortSample = 256;
constexpr std::size_t longSample = 2048;

/// CLD2's answer, or nothing where it is unsure.
std::string identify(std::string_view text, std::size_t sampleBytes) {
    // The middle, as the start is often a header or an address.
    const std::size_t begin = text.size() > sampleBytes ? characterStart(text, (text.size() - sampleBytes) / 2) : 0;
    std::string sample(text.substr(begin, characterStart(text, begin + sampleBytes) - begin));
    // CLD2 takes only "interchange-valid" UTF-8, which has no control characters.
    std::ranges::replace_if(sample, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');

    std::array<CLD2::Language, 3> languages{};
    std::array<int, 3> percents{};
    std::array<double, 3> scores{};
    int letters = 0;
    int validBytes = 0;
    bool reliable = false;
    CLD2::ExtDetectLanguageSummaryCheckUTF8(sample.c_str(), static_cast<int>(sample.size()), true, nullptr, 0,
                                            languages.data(), percents.data(), scores.data(), nullptr, &letters,
                                            &reliable, &validBytes);
    if (!reliable || letters == 0 || languages[0] == CLD2::UNKNOWN_LANGUAGE) {
        return {};
    }
    const std::string_view code = CLD2::LanguageCode(languages[0]);
    if (code.starts_with("xx")) { // A script without a language.
        return {};
    }
    // CLD2 has the withdrawn codes of Hebrew and Javanese, and adds the script to that of traditional Chinese.
    if (code == "iw" || code == "jw") {
        return code == "iw" ? "he" : "jv";
    }
    return std::string(code.substr(0, code.find('-')));
}

} // namespace

const char* codeOf(Language language) {
    constexpr PerLanguage<const char*> codes{"en", "fr", "de", "es", "it", ""};
    return codes.at(indexOf(language));
}

Language languageOf(std::string_view code) {
    const auto* found = std::ranges::find(knownLanguages, code, codeOf);
    if (found != knownLanguages.end()) {
        return *found;
    }
    return code == undeterminedLanguage ? Language::English : Language::Other;
}

std::string detectLanguage(std::string_view text, const LanguageVotes& votes) {
    const auto votesFor = [&](Language language) { return votes.functionWords.at(indexOf(language)); };
    std::array ranked = knownLanguages;
    std::ranges::stable_sort(ranked, std::greater(), votesFor);
    const std::uint32_t best = votesFor(ranked[0]);
    const std::uint32_t second = votesFor(ranked[1]);
    const bool isEnglish = ranked[0] == Language::English && best >= decisiveEnglishVotes;
    const bool plentiful = best >= (isEnglish ? decisiveEnglishShare : decisiveShare) * votes.words;
    const std::uint32_t needed = votes.words < fewWords ? 2 : decisiveVotes;
    if (plentiful && best >= needed && 2 * best >= 3 * second) {
        return codeOf(ranked[0]);
    }
    constexpr std::uint32_t wordsPerVote = 6; // Any language has a few short words that are function words elsewhere.
    const bool supported = best > second && best * wordsPerVote >= votes.words;
    if (supported && text.size() > shortSample && identify(text, shortSample) == codeOf(ranked[0])) {
        return codeOf(ranked[0]);
    }
    if (std::string code = identify(text, longSample); !code.empty()) {
        return code;
    }
    return supported ? codeOf(ranked[0]) : std::string(undeterminedLanguage);
}

} // namespace perigist
