#include "mail/words.h"

#include "text/unicode.h"

#include <glib.h>

#include <algorithm>

namespace perigist::reader::mail {
namespace {

template <typename Test>
bool anyEntry(std::string_view list, Test test) {
    for (std::size_t begin = 1, end = 0; begin < list.size(); begin = end + 1) {
        end = list.find('|', begin);
        if (test(list.substr(begin, end - begin))) {
            return true;
        }
    }
    return false;
}

bool isPhraseAt(std::string_view text, std::size_t at, std::string_view phrase) {
    const std::size_t end = at + phrase.size();
    return (at == 0 || text[at - 1] == ' ') && text.substr(at).starts_with(phrase) &&
           (end == text.size() || text[end] == ' ');
}

std::size_t countWords(std::string_view text) {
    return text.empty() ? 0 : std::ranges::count(text, ' ') + 1;
}

} // namespace

bool isOneOf(std::string_view entry, std::string_view list) {
    return !entry.empty() && list.find('|' + std::string(entry) + '|') != std::string_view::npos;
}

Words::Words(std::string_view text) {
    const std::string folded = stripAccents(foldWord(text));
    for (std::size_t at = 0; at < folded.size();) {
        const std::size_t start = at;
        const char32_t character = readCharacter(folded, at);
        if (character < 0x80 ? isAsciiLetter(folded[start]) : g_unichar_isalpha(character) != 0) {
            text_.append(folded, start, at - start);
        } else if (!text_.empty() && text_.back() != ' ') {
            text_ += ' ';
        }
    }
    if (text_.ends_with(' ')) {
        text_.pop_back();
    }
}

std::size_t Words::size() const {
    return countWords(text_);
}

bool Words::has(std::string_view list) const {
    return anyEntry(list, [&](std::string_view phrase) {
        std::size_t at = text_.find(phrase);
        while (at != std::string::npos && !isPhraseAt(text_, at, phrase)) {
            at = text_.find(phrase, at + 1);
        }
        return at != std::string::npos;
    });
}

bool Words::endsWith(std::string_view list) const {
    return anyEntry(list, [&](std::string_view phrase) {
        return phrase.size() <= text_.size() && isPhraseAt(text_, text_.size() - phrase.size(), phrase);
    });
}

std::size_t Words::leadingWords(std::string_view list) const {
    std::size_t most = 0;
    anyEntry(list, [&](std::string_view phrase) {
        most = std::max(most, isPhraseAt(text_, 0, phrase) ? countWords(phrase) : 0);
        return false;
    });
    return most;
}

bool Words::areAllIn(std::string_view list, std::string_view otherList) const {
    return std::ranges::all_of(split(text_, ' '),
                               [&](std::string_view word) { return isOneOf(word, list) || isOneOf(word, otherList); });
}

} // namespace perigist::reader::mail
