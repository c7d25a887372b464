#pragma once

// A list here is a text with a bar on either side of each entry: "|hello|good morning|".

#include <string>
#include <string_view>

namespace perigist::reader::mail {

[[nodiscard]] bool isOneOf(std::string_view entry, std::string_view list);

/// The words of a short text, without case, accents, figures and punctuation, for comparing with lists of phrases.
class Words {
public:
    explicit Words(std::string_view text);

    [[nodiscard]] bool empty() const { return text_.empty(); }
    [[nodiscard]] std::size_t size() const;

    [[nodiscard]] bool is(std::string_view list) const { return isOneOf(text_, list); }
    [[nodiscard]] bool has(std::string_view list) const;
    [[nodiscard]] bool endsWith(std::string_view list) const;
    [[nodiscard]] bool startsWith(std::string_view list) const { return leadingWords(list) > 0; }
    /// How many words the longest phrase has that the text starts with.
    [[nodiscard]] std::size_t leadingWords(std::string_view list) const;
    /// Whether each word is in one list or the other.
    [[nodiscard]] bool areAllIn(std::string_view list, std::string_view otherList) const;

private:
    std::string text_; ///< With one space between two words.
};

} // namespace perigist::reader::mail
