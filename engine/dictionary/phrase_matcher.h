#pragma once

#include "text/word.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <bitset>
#include <cstdint>
#include <span>
#include <string_view>

namespace perigist {

/// Finds dictionary phrases among words. A word that starts none costs one look-up, however many there are.
class PhraseMatcher {
public:
    struct Match {
        std::uint32_t value = 0;
        std::uint32_t words = 0; ///< 0 if nothing matched.
    };

    /// A lone "*" in a phrase stands for up to three words. Returns the value that the phrase now has: its earlier
    /// one, if it was added before. A phrase without words never matches.
    std::uint32_t add(std::string_view phrase, std::uint32_t value);

    /// The longest phrase that the words start with. One without a gap wins a tie. It crosses punctuation only where
    /// the phrase has some.
    [[nodiscard]] Match longestAt(std::span<const Word> words) const {
        Match best;
        if (!words.empty() && mayStart(words[0].form)) {
            follow(0, words, 0, best);
        }
        return best;
    }

    /// No "*" stands for this word.
    void keepOutOfGaps(Hash form) { notInGaps_.insert(form); }

    [[nodiscard]] bool startsPhrase(Hash form) const { return mayStart(form) && nodes_.contains(chainHash(0, form)); }

private:
    /// A node of the trie, whose key is the chained hash of the words that lead to it.
    struct Node {
        std::uint32_t value = 0;
        bool endsPhrase = false;
        bool continues = false;
        bool continuesAfterGap = false;
        bool afterPunctuation = false;
    };

    [[nodiscard]] bool mayStart(Hash form) const { return starts_[form % starts_.size()]; }
    void follow(Hash path, std::span<const Word> words, std::uint32_t at, Match& best) const;

    std::bitset<1U << 15U> starts_; ///< Small enough to stay in the cache, and rules out most words.
    absl::flat_hash_map<Hash, Node, KeyIsHash> nodes_;
    absl::flat_hash_set<Hash, KeyIsHash> notInGaps_;
};

} // namespace perigist
