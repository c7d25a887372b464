#pragma once

#include "pages/printed_page.h"

#include <unordered_set>

namespace perigist::reader {

/// Whether the text ends in a letter or figure and a hyphen.
[[nodiscard]] bool endsInHyphen(std::string_view text);

[[nodiscard]] bool startsInLowerCase(std::string_view text);

/// Tells the hyphens that only break a word from those that belong to it, by how the document spells it elsewhere.
class Spellings {
public:
    explicit Spellings(std::span<const PrintedPage> pages);

    /// Appends the next line to a text that ends in a hyphen.
    void join(std::string& text, std::string_view line) const;

private:
    void addWords(std::string_view text);
    [[nodiscard]] bool keepsHyphen(std::string_view head, std::string_view tail) const;

    std::unordered_set<std::string> words_; ///< Folded. Also each two that a hyphen links.
};

} // namespace perigist::reader
