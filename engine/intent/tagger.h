#pragma once

#include "text/word.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <filesystem>
#include <span>
#include <vector>

namespace perigist {

enum class PartOfSpeech : std::uint8_t {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Modal,
    Determiner,
    Preposition,
    Other
};

inline constexpr std::array<std::string_view, 9> partOfSpeechNames{
    "noun", "verb", "adjective", "adverb", "pronoun", "modal", "determiner", "preposition", "other"};

/// Tags English words by Viterbi's algorithm, on the Penn Treebank counts that come with Lingua::EN::Tagger. Safe to
/// share between threads.
class Tagger {
public:
    /// Throws MissingTagger.
    explicit Tagger(const std::filesystem::path& folder);

    [[nodiscard]] std::vector<PartOfSpeech> tag(std::string_view text, std::span<const Word> sentence) const;

private:
    struct Choice {
        std::uint8_t tag = 0;
        float count = 0;
    };

    [[nodiscard]] std::uint8_t tagNamed(std::string_view name);
    void readWords(std::string_view table);
    [[nodiscard]] std::span<const Choice> choicesFor(std::string_view written, const Word& word) const;

    std::vector<std::string> tags_;
    std::vector<PartOfSpeech> parts_;           ///< By tag.
    std::vector<std::vector<float>> following_; ///< The chance of the second tag after the first, over its count.
    std::vector<float> totals_;
    std::vector<Choice> choices_;
    absl::flat_hash_map<Hash, std::pair<std::uint32_t, std::uint32_t>, KeyIsHash>
        words_; ///< Start and size in choices_.
};

} // namespace perigist
