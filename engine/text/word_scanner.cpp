#include "text/word_scanner.h"

#include "core/strings.h"
#include "text/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utext.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <new>

namespace perigist {
namespace {

enum class Kind : std::uint8_t { Other, Letter, Mark, Unspaced, Emoji };

constexpr std::array<bool, 256> asciiWordBytes = [] {
    std::array<bool, 256> table{};
    for (int byte = 0; byte < 0x80; ++byte) {
        table.at(byte) = isAsciiLetter(static_cast<char>(byte)) || isAsciiDigit(static_cast<char>(byte));
    }
    return table;
}();

bool isAsciiWordByte(char byte) {
    return asciiWordBytes[static_cast<unsigned char>(byte)];
}

/// The end of a run of ASCII letters and digits. Eight bytes at a time, so that a word's length costs no branch.
std::size_t asciiWordEnd(std::string_view text, std::size_t at) {
    constexpr std::uint64_t ones = 0x01'01'01'01'01'01'01'01;
    constexpr std::uint64_t tops = 0x80 * ones;
    const auto within = [](std::uint64_t bytes, unsigned first, unsigned last) { // Of seven bits each.
        return (bytes + ((0x80 - first) * ones)) & ~(bytes + ((0x7F - last) * ones));
    };
    for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, &text[at], sizeof bytes);
        const std::uint64_t low = bytes & ~tops;
        const std::uint64_t inWord = (within(low | (0x20 * ones), 'a', 'z') | within(low, '0', '9')) & ~bytes;
        if (const std::uint64_t others = ~inWord & tops; others != 0) {
            return at + (std::countr_zero(others) / 8);
        }
    }
    while (at < text.size() && isAsciiWordByte(text[at])) {
        ++at;
    }
    return at;
}

bool isUnspacedLetter(UChar32 c) {
    constexpr UChar32 firstThai = 0x0E00;
    if (c < firstThai) {
        return false;
    }
    return uscript_hasScript(c, USCRIPT_HAN) != 0 || uscript_hasScript(c, USCRIPT_HIRAGANA) != 0 ||
           uscript_hasScript(c, USCRIPT_KATAKANA) != 0 ||
           u_getIntPropertyValue(c, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

Kind kindOf(char32_t character) {
    if (character < 0x80) {
        return isAsciiWordByte(static_cast<char>(character)) ? Kind::Letter : Kind::Other;
    }
    const auto c = static_cast<UChar32>(character);
    const std::uint32_t category = U_GET_GC_MASK(c);
    if ((category & (U_GC_L_MASK | U_GC_ND_MASK | U_GC_NL_MASK)) != 0) {
        return isUnspacedLetter(c) ? Kind::Unspaced : Kind::Letter;
    }
    // Soft hyphens and joiners stand inside words; the zero-width space stands between them.
    if ((category & U_GC_M_MASK) != 0 || c == 0x00AD || c == 0x200C || c == 0x200D) {
        return Kind::Mark;
    }
    constexpr UChar32 firstSymbol = 0x2300; // Leaves out ©, ®, ™ and arrows, which are pictographic too.
    return c >= firstSymbol && u_hasBinaryProperty(c, UCHAR_EXTENDED_PICTOGRAPHIC) != 0 ? Kind::Emoji : Kind::Other;
}

bool isApostrophe(char32_t c) {
    return c == U'\'' || c == U'’';
}

Gap classifyGap(std::string_view gap) {

    std::size_t at = 0;
    const char32_t first = readCharacter(gap, at);
    if (at == gap.size() && (first == U'-' || first == U'‐' || first == U'‑' || isApostrophe(first))) {
        return Gap::Hyphen;
    }
    return skipSpace(gap, 0) == gap.size() ? Gap::WideSpace : Gap::Punctuation;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {
        constexpr std::size_t bytesPerWord = 5;
        words_.reserve((text.size() / bytesPerWord) + 1);
    }

    std::vector<Word> run() && {
        for (std::size_t at = 0; at < text_.size();) {
            const std::size_t begin = at;
            if (static_cast<unsigned char>(text_[at]) < 0x80U) {
                if (isAsciiWordByte(text_[at++])) {
                    at = wordEnd(begin, at);
                    add(begin, at, 0);
                    at += at < text_.size() && text_[at] == ' ' ? 1 : 0;
                }
                continue;
            }
            switch (kindOf(readCharacter(text_, at))) {
            case Kind::Letter:
                at = wordEnd(begin, at);
                add(begin, at, 0);
                break;
            case Kind::Unspaced:
                at = runEnd(at, Kind::Unspaced);
                addUnspaced(begin, at);
                break;
            case Kind::Emoji:
                add(begin, at, Emoji);
                break;
            default:
                break;
            }
        }
        return std::move(words_);
    }

private:
    [[nodiscard]] std::size_t runEnd(std::size_t at, Kind kind) const {
        while (true) {
            at = kind == Kind::Letter ? asciiWordEnd(text_, at) : at;
            if (at == text_.size() || static_cast<unsigned char>(text_[at]) < 0x80U) {
                return at;
            }
            std::size_t next = at;
            if (const Kind found = kindOf(readCharacter(text_, next)); found != kind && found != Kind::Mark) {
                return at;
            }
            at = next;
        }
    }

    [[nodiscard]] std::size_t wordEnd(std::size_t begin, std::size_t at) const {
        at = runEnd(at, Kind::Letter);
        for (bool initials = at - begin == 1 && isAsciiLetter(text_[begin]); at < text_.size() && text_[at] != ' ';) {
            std::size_t after = at;
            const char32_t separator = readCharacter(text_, after);
            if (separator != U'.' && separator != U',' && !isApostrophe(separator)) {
                break;
            }
            const std::size_t end = runEnd(after, Kind::Letter);
            const std::string_view rest = text_.substr(after, end - after);
            if (rest.empty()) {
                break;
            }
            if (isApostrophe(separator)) {
                return isClitic(rest) ? end : at;
            }
            initials = initials && separator == U'.' && rest.size() == 1 && isAsciiLetter(rest[0]);
            if (!initials && !(isAsciiDigit(text_[at - 1]) && isAsciiDigit(rest[0]))) {
                break;
            }
            at = end;
        }
        return at;
    }

    static bool isClitic(std::string_view ending) {
        constexpr std::array<std::string_view, 7> clitics{"s", "t", "d", "m", "ll", "re", "ve"};
        return ending.size() <= 2 && std::ranges::contains(clitics, toAsciiLower(ending));
    }

    void addUnspaced(std::size_t begin, std::size_t end) {
        UErrorCode status = U_ZERO_ERROR;
        thread_local const std::unique_ptr<icu::BreakIterator> breaker(
            icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
        const icu::LocalUTextPointer run(
            utext_openUTF8(nullptr, &text_[begin], static_cast<std::int64_t>(end - begin), &status));
        if (breaker == nullptr || U_FAILURE(status) != 0) {
            throw std::bad_alloc();
        }
        breaker->setText(run.getAlias(), status);
        for (std::int32_t from = 0, to = breaker->next(); to != icu::BreakIterator::DONE; to = breaker->next()) {
            add(begin + from, begin + to, Unspaced);
            from = to;
        }
    }

    void add(std::size_t begin, std::size_t end, std::uint8_t shape) {
        Gap gap = Gap::Punctuation;
        if (!words_.empty()) {
            const std::size_t previous = words_.back().range.end;
            const bool isPlain = begin == previous || (begin == previous + 1 && text_[previous] == ' ');
            gap = isPlain ? Gap::Space : classifyGap({&text_[previous], begin - previous});
        }
        words_.push_back({.range = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)},
                          .shape = shape,
                          .gap = gap});
    }

    std::string_view text_;
    std::vector<Word> words_;
};

} // namespace

std::vector<Word> scanWords(std::string_view text) {
    return Scanner(text).run();
}

std::vector<Hash> wordForms(std::string_view phrase) {
    std::vector<Hash> forms;
    for (const Word& word : scanWords(phrase)) {
        forms.push_back(hashBytes(foldWord(word.range.in(phrase))));
    }
    return forms;
}

} // namespace perigist
