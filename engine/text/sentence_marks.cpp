#include "text/sentence_marks.h"

#include "text/unicode.h"

#include <unicode/uchar.h>

namespace perigist {
namespace {

bool isTerminal(char32_t c) {
    if (c < 0x80) {
        return c == U'.' || c == U'!' || c == U'?';
    }
    return c == U'…' || u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_S_TERM) != 0;
}

bool isOneOf(char32_t c, std::u32string_view marks) {
    return marks.find(c) != std::u32string_view::npos;
}

/// The marks from the first full stop, question mark or the like in a gap to the start of the next sentence.
struct Marks {
    std::size_t begin = 0;
    std::size_t end = 0;
    int stops = 0;
    bool strong = false;   ///< Has a mark that no abbreviation has.
    bool unspaced = false; ///< Has a mark of a script that needs no space after it.
    bool closed = false;   ///< Has a closing quotation mark or bracket.
};

/// Spaced-out marks that still belong to the sentence before: French closing quotes, ". . ." and smileys.
std::size_t trailingMarksEnd(std::string_view gap, std::size_t end, Marks& marks) {
    for (std::size_t at = skipSpace(gap, end); at < gap.size(); at = skipSpace(gap, end)) {
        const char32_t first = characterAt(gap, at);
        if (!isTerminal(first) && !isOneOf(first, U"»”)]:;=")) {
            break;
        }
        std::size_t chunkEnd = at;
        while (at < gap.size() && !isSpace(readCharacter(gap, at))) {
            chunkEnd = at;
        }
        if (chunkEnd == gap.size()) { // It touches the next word, and so opens it.
            break;
        }
        marks.stops += first == U'.' ? 1 : 0;
        marks.closed = marks.closed || isOneOf(first, U"»”)]");
        end = chunkEnd;
    }
    return end;
}

Marks findMarks(std::string_view gap) {
    Marks marks;
    for (std::size_t at = 0; at < gap.size();) {
        const std::size_t start = at;
        const char32_t c = readCharacter(gap, at);
        if (isTerminal(c)) {
            marks.begin = marks.end == 0 ? start : marks.begin;
            marks.stops += c == U'…' ? 3 : static_cast<int>(c == U'.');
            marks.strong = marks.strong || (c != U'.' && c != U'…');
            marks.unspaced = marks.unspaced || (c >= 0x80 && c != U'…');
        } else if (marks.end == 0) {
            continue;
        } else if (isOneOf(c, U"\"'”’»›)]}*_」』）】》") || (!marks.unspaced && isOneOf(c, U"“‘«‹"))) {
            marks.closed = true; // German closes with the marks that English, French and Chinese open with.
        } else {
            break;
        }
        marks.end = at;
    }
    if (marks.end != 0) {
        marks.end = trailingMarksEnd(gap, marks.end, marks);
    }
    return marks;
}

/// "The" or "Er": capitalised only because it starts a sentence.
bool surelyStartsSentence(std::string_view text, const Word& word) {
    const bool initial = word.bytes() == 1 && characterAt(text, word.range.end) == U'.';
    return word.is(Capitalized) && word.is(FunctionWord) && !word.is(AllCapitals) && !initial;
}

/// Decides on one full stop that follows its word directly and has white space after it.
bool stopEndsSentence(std::string_view text, const WordPair& pair, Language language) {
    const Word& before = pair.before;
    const Word& after = pair.after;
    if (before.is(LeadingAbbreviation) || (before.is(NumberingAbbreviation) && after.is(Numeric))) {
        return false;
    }
    const std::string_view spelling = before.range.in(text);
    constexpr std::uint32_t longestOrdinal = 3;
    const bool shortNumber = before.is(Numeric) && before.bytes() <= longestOrdinal;
    const bool letter = !before.is(Numeric) && !before.is(Unspaced) && countCharacters(spelling) == 1;
    if (pair.beforeIsFirst && (shortNumber || letter)) { // The number of a list item.
        return false;
    }
    const bool initials = !before.is(Numeric) && spelling.contains('.');
    const bool ordinal = shortNumber && (language == Language::German || language == Language::Other);
    if (letter || initials || ordinal || before.is(TrailingAbbreviation)) {
        return surelyStartsSentence(text, after);
    }
    // Casual writers start sentences with small letters; but a short unknown word is more likely an abbreviation.
    constexpr std::uint32_t longestUnknownAbbreviation = 3;
    return !after.is(Lowercase) || before.is(FunctionWord) ||
           (before.bytes() > longestUnknownAbbreviation && !before.is(NumberingAbbreviation));
}

} // namespace

std::size_t sentenceEnd(std::string_view text, const WordPair& pair, Language language) {
    const std::string_view gap = TextRange{pair.before.range.end, pair.after.range.begin}.in(text);
    const Marks marks = findMarks(gap);
    if (marks.end == 0) {
        return 0;
    }
    const Word& after = pair.after;
    bool ends = false;
    if (marks.unspaced || (marks.strong && after.is(Unspaced))) {
        ends = true;
    } else if (isOneOf(characterAt(gap, skipSpace(gap, marks.end)), U",;:")) {
        ends = false;
    } else if (!isSpace(characterAt(gap, marks.end))) {
        // A misplaced or missing space, as against a file name, an address or ".NET".
        const bool spaceBefore = marks.begin > 0 && isSpace(characterAt(gap, marks.begin - 1));
        const bool titleCase = after.is(Capitalized) && !after.is(AllCapitals);
        const bool wordBefore = pair.before.is(Lowercase) && pair.before.bytes() > 1;
        ends = marks.end == gap.size() &&
               (spaceBefore ? titleCase : wordBefore && marks.stops < 2 && surelyStartsSentence(text, after));
    } else if (marks.strong) {
        ends = !(marks.closed && after.is(Lowercase));
    } else if (marks.stops > 1 || marks.closed || marks.begin > 0) {
        ends = !after.is(Lowercase) || (marks.stops == 1 && !marks.closed);
    } else {
        ends = stopEndsSentence(text, pair, language);
    }
    return ends ? pair.before.range.end + marks.end : 0;
}

Ending endingOf(std::string_view punctuation) {
    Ending ending = Ending::None;
    for (std::size_t at = 0; at < punctuation.size();) {
        const char32_t c = readCharacter(punctuation, at);
        if (isOneOf(c, U"?？؟")) {
            return Ending::Question;
        }
        ending = isTerminal(c) ? Ending::Stop : ending;
    }
    return ending;
}

} // namespace perigist
