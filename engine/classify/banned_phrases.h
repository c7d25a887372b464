#pragma once

#include "text/analyzed_text.h"

#include <absl/container/flat_hash_map.h>

#include <optional>

namespace perigist {

/// Phrases that must not count for or against any class, such as a letterhead. They match by their stems, across
/// punctuation and line ends. Safe to share between threads.
class BannedPhrases {
public:
    explicit BannedPhrases(std::span<const std::string> phrases);

    /// Calls `use` with the text as classifiers see it: without the banned words, and with a sentence end in their
    /// place, so that no n-gram spans the gap; the title is only closed up. Ranges still refer to the whole text.
    template <typename Use>
    auto apply(const AnalyzedText& text, const Use& use) const {
        const std::optional<AnalyzedText> rest = removedFrom(text);
        return use(rest ? *rest : text);
    }

private:
    /// Nothing if no phrase occurs.
    [[nodiscard]] std::optional<AnalyzedText> removedFrom(const AnalyzedText& text) const;
    /// Empty if no phrase occurs.
    [[nodiscard]] std::vector<bool> bannedAmong(std::span<const Word> words, const AnalyzedText& text) const;

    /// By the chained stems of each start of a phrase: whether that is a whole phrase.
    PerLanguage<absl::flat_hash_map<Hash, bool, KeyIsHash>> starts_;
};

} // namespace perigist
