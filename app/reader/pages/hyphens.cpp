#include "pages/hyphens.h"

#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace perigist::reader {
namespace {

/// Shorter words, such as "in" and "for", are common syllables too.
constexpr std::size_t shortestPart = 4;

bool isInWord(char32_t character) {
    return u_isalnum(static_cast<UChar32>(character)) != 0;
}

bool hasLowerCase(std::string_view word) {
    for (std::size_t at = 0; at < word.size();) {
        if (u_islower(static_cast<UChar32>(readCharacter(word, at))) != 0) {
            return true;
        }
    }
    return false;
}

std::string_view firstWord(std::string_view text) {
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size() && isInWord(readCharacter(text, at));) {
        end = at;
    }
    return text.substr(0, end);
}

std::string_view wordBeforeHyphen(std::string_view text) {
    constexpr std::size_t longestWord = 100; // Some scripts have no spaces.
    text.remove_suffix(1);
    std::size_t begin = text.size();
    while (begin > 0 && text.size() - begin < longestWord &&
           isInWord(characterAt(text, characterStart(text, begin - 1)))) {
        begin = characterStart(text, begin - 1);
    }
    return text.substr(begin);
}

} // namespace

bool endsInHyphen(std::string_view text) {
    return text.ends_with('-') && !wordBeforeHyphen(text).empty();
}

bool startsInLowerCase(std::string_view text) {
    return u_islower(static_cast<UChar32>(characterAt(text, 0))) != 0;
}

Spellings::Spellings(std::span<const PrintedPage> pages) {
    bool broken = false;
    for (const PrintedPage& page : pages) {
        for (const Line& line : page.lines) {
            std::string_view text = line.text;
            text.remove_prefix(broken ? firstWord(text).size() : 0);
            broken = endsInHyphen(line.text);
            addWords(text.substr(0, text.size() - (endsInHyphen(text) ? wordBeforeHyphen(text).size() + 1 : 0)));
        }
    }
}

void Spellings::addWords(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view word = firstWord(text.substr(at));
        if (word.empty()) {
            static_cast<void>(readCharacter(text, at));
            continue;
        }
        words_.insert(foldWord(word));
        at += word.size();
        if (characterAt(text, at) == '-') {
            words_.insert(foldWord(word) + '-' + foldWord(firstWord(text.substr(at + 1))));
        }
    }
}

bool Spellings::keepsHyphen(std::string_view head, std::string_view tail) const {
    const std::string first = foldWord(head);
    const std::string second = foldWord(tail);
    if (tail.empty() || isAsciiDigit(head.back()) || isAsciiDigit(tail[0]) || words_.contains(first + '-' + second)) {
        return true;
    }
    if (words_.contains(first + second)) {
        return false;
    }
    const bool inCapitals = !hasLowerCase(head);
    const auto isWord = [&](const std::string& part) { return part.size() >= shortestPart && words_.contains(part); };
    // The case changes in "Franco-German" and "UK-based".
    return inCapitals == startsInLowerCase(tail) || (isWord(first) && isWord(second));
}

void Spellings::join(std::string& text, std::string_view line) const {
    if (!keepsHyphen(wordBeforeHyphen(text), firstWord(line))) {
        text.pop_back();
    }
    text += line;
}

} // namespace perigist::reader
