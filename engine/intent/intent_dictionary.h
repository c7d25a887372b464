#pragma once

#include "dictionary/dictionaries.h"
#include "dictionary/pattern.h"
#include "dictionary/phrase_matcher.h"
#include "intent/intent.h"

#include <absl/container/flat_hash_set.h>

#include <atomic>

namespace perigist {

/// What an entry does. docs/dictionaries.md describes their sections.
enum class Marker : std::uint8_t {
    Inverse,
    InverseAfter,
    Contrast,
    Concession,
    Modifier,
    Condition,
    Wish,
    Neutral,
    Report,
    Formal,
    Customer,
    Writer,
    Others,
    Intent
};

inline constexpr std::array<std::string_view, 13> markerNames{
    "inverse", "inverse-after", "contrast", "concession", "modifier", "condition", "wish",
    "neutral", "report",        "formal",   "customer",   "writer",   "others"};

/// An entry found in a sentence.
struct Hit {
    Marker marker{};
    Intent intent{}; ///< If that is its marker.
    float weight = 1;
    std::uint32_t firstWord = 0; ///< In the sentence.
    std::uint32_t endWord = 0;

    [[nodiscard]] bool inverts() const { return marker == Marker::Inverse || marker == Marker::InverseAfter; }
};

/// The intent words of one language. Safe to share between threads.
class IntentDictionary {
public:
    IntentDictionary(const Dictionaries& dictionaries, Language language);

    [[nodiscard]] bool isEmpty() const { return meanings_.empty() && patterns_.empty(); }
    /// By intent: the built-in ones, and then the user's own.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// The entries in a sentence of `text`, in order and without overlaps. Patterns and the phrases of the user's own
    /// intents go before other phrases, and longer phrases before shorter ones.
    [[nodiscard]] std::vector<Hit> find(std::string_view text, TextRange sentence, std::span<const Word> words) const;

    /// Whether the word is one like "I" or "our", which count also inside longer entries.
    [[nodiscard]] bool namesWriter(const Word& word) const { return writerWords_.contains(word.form); }
    /// The same for "she" or "they".
    [[nodiscard]] bool namesOthers(const Word& word) const { return othersWords_.contains(word.form); }

private:
    struct Trigger {
        std::uint32_t pattern = 0;
        std::vector<Hash> forms;
    };
    struct PatternEntry {
        Pattern pattern;
        Hit meaning;
        Problem runaway;
        /// Each costs up to a second, so a pattern is given up after a few.
        std::unique_ptr<std::atomic<int>> runaways = std::make_unique<std::atomic<int>>();
    };

    [[nodiscard]] Hit meaningOf(const DictionaryEntry& entry);
    [[nodiscard]] PhraseMatcher& matcherOf(const Hit& meaning);
    [[nodiscard]] Hit hitOf(PhraseMatcher::Match match, std::uint32_t firstWord) const;
    void addPattern(const DictionaryEntry& entry, const Hit& meaning);
    [[nodiscard]] std::vector<Hit> findPatterns(std::string_view text, TextRange sentence,
                                                std::span<const Word> words) const;
    /// With "sooo goood" as "so good". Empty if nothing is drawn out.
    [[nodiscard]] std::vector<Word> undrawled(std::string_view text, TextRange sentence,
                                              std::span<const Word> words) const;

    const Dictionaries* dictionaries_;
    std::vector<std::string> names_{intentNames.begin(), intentNames.end()};
    PhraseMatcher phrases_;
    PhraseMatcher ownPhrases_; ///< Of the user's own intents.
    std::vector<Hit> meanings_;
    std::vector<PatternEntry> patterns_;
    std::vector<std::uint32_t> untriggered_;
    absl::flat_hash_map<Hash, std::vector<Trigger>, KeyIsHash> triggered_; ///< By their last word.
    absl::flat_hash_set<Hash, KeyIsHash> writerWords_;
    absl::flat_hash_set<Hash, KeyIsHash> othersWords_;
};

} // namespace perigist
