#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace perigist {

/// The rules that a text is analysed by. Other has sentences and words, but no stems or dictionaries.
enum class Language : std::uint8_t { English, French, German, Spanish, Italian, Other };

inline constexpr std::array knownLanguages{Language::English, Language::French, Language::German, Language::Spanish,
                                           Language::Italian};
inline constexpr std::size_t languageCount = knownLanguages.size() + 1;

/// The ISO 639 code of a text whose language cannot be told, such as a list of figures.
inline constexpr std::string_view undeterminedLanguage = "und";

template <typename T>
using PerLanguage = std::array<T, languageCount>;

[[nodiscard]] constexpr std::size_t indexOf(Language language) {
    return static_cast<std::size_t>(language);
}

/// The two-letter code of a known language, which also names its dictionary folder and its stemmer.
[[nodiscard]] const char* codeOf(Language language);

/// Undetermined text follows the English rules: it is mostly a few words, and then mostly English ones.
[[nodiscard]] Language languageOf(std::string_view code);

/// What the words of a text say about its language.
struct LanguageVotes {
    PerLanguage<std::uint32_t> functionWords{}; ///< How many of the words are function words of each language.
    std::uint32_t words = 0;
};

/// Returns an ISO 639 code. Reads at most two kilobytes of the text.
[[nodiscard]] std::string detectLanguage(std::string_view text, const LanguageVotes& votes);

} // namespace perigist
