#pragma once

#include "dictionary/dictionaries.h"
#include "dictionary/pattern.h"
#include "dictionary/phrase_matcher.h"
#include "intent/intent.h"

#include <absl/container/flat_hash_set.h>

namespace perigist {

/// The sections of intents.txt. The first six are the intents, in their order.
enum class Marker : std::uint8_t {
    Purchase,
    Quit,
    Recommend,
    Warn,
    Praise,
    Complain,
    Inverse,
    InverseAfter,
    Contrast,
    Intensifier,
    Neutral,
    Report,
    Writer,
};

/// An entry found in a sentence.
struct Hit {
    Marker marker{};
    float weight = 1;
    std::uint32_t firstWord = 0; ///< In the sentence.
    std::uint32_t endWord = 0;
};

/// The intent words of one language. Safe to share between threads.
class IntentDictionary {
public:
    IntentDictionary(const Dictionaries& dictionaries, Language language);

    /// The entries in a sentence of `text`, in order and without overlaps. Patterns go before phrases, and longer
    /// phrases before shorter ones.
    [[nodiscard]] std::vector<Hit> find(std::string_view text, TextRange sentence, std::span<const Word> words) const;

    /// Whether the word is one like "I" or "our", which count also inside longer entries.
    [[nodiscard]] bool namesWriter(const Word& word) const { return writerWords_.contains(word.form); }

private:
    struct PatternEntry {
        Pattern pattern;
        Hit meaning;
        Problem runaway;
    };

    void addPattern(const DictionaryFile& file, const DictionaryEntry& entry, const Hit& meaning);
    [[nodiscard]] std::vector<Hit> findPatterns(std::string_view text, TextRange sentence,
                                                std::span<const Word> words) const;

    const Dictionaries* dictionaries_;
    PhraseMatcher phrases_;
    std::vector<Hit> meanings_;
    std::vector<PatternEntry> patterns_;
    std::vector<std::uint32_t> untriggered_;
    absl::flat_hash_map<Hash, std::vector<std::uint32_t>, KeyIsHash> triggered_;
    absl::flat_hash_set<Hash, KeyIsHash> writerWords_;
};

} // namespace perigist
