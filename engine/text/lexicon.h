#pragma once

#include "text/stemmer.h"
#include "text/word.h"

#include <absl/container/flat_hash_map.h>

#include <span>
#include <string>
#include <vector>

namespace perigist {

/// Remembers the folded form, roles and stem of each spelling, so that a word costs one look-up after its first
/// use. No result depends on what it has seen before. For one thread at a time.
class Lexicon {
public:
    explicit Lexicon(const WordLists& lists) : lists_(&lists) {}

    /// Begins a text. Forgets everything if it has grown past a few tens of megabytes.
    void startText();

    /// Gives scanned words their form and shape, and counts their function words. Word::term then holds a private
    /// number, which resolve() replaces.
    void recognize(std::string_view text, std::span<Word> words, LanguageVotes& votes);

    /// Gives recognized words their roles and terms. Appends the hash of each stem that is new in this text.
    void resolve(std::string_view text, std::span<Word> words, Language language, std::vector<Hash>& terms);

    /// The stem of a word without its accents, which is what search compares. Valid until the next call.
    [[nodiscard]] std::string_view searchKey(std::string_view word, Language language);

private:
    static constexpr std::uint32_t none = ~0U;

    struct Spelling {
        Hash form = 0;
        std::uint32_t stem = none;
        std::uint32_t searchStem = none;
        Language language = Language::Other; ///< Of the two stems.
        std::uint8_t shape = 0;
        WordRoles roles{};
    };

    struct Stem {
        Hash hash = 0;
        TextRange letters;          ///< In letters_.
        std::uint32_t lastText = 0; ///< `term` holds for this text only.
        TermId term = 0;
    };

    std::uint32_t spellingOf(std::string_view word, Hash hash);
    static void useLanguage(Spelling& spelling, Language language);
    std::uint32_t stemOf(std::string_view folded, Language language);

    const WordLists* lists_;
    Stemmer stemmer_;
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> spellingNumbers_;
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> stemNumbers_;
    std::vector<Spelling> spellings_;
    std::vector<Stem> stems_;
    std::string letters_;
    std::uint32_t currentText_ = 0;
};

} // namespace perigist
