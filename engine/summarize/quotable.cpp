#include "summarize/quotable.h"

#include "core/strings.h"

#include <algorithm>

namespace perigist {
namespace {

/// Without a full stop, fewer words than this are a greeting or a sign-off.
constexpr std::uint32_t shortestUnfinished = 5;
/// A place, a date and an agency.
constexpr std::size_t longestDateline = 8;
constexpr std::size_t sentencesWithDateline = 3;
/// A list of references has lines that look like headings. So this late in a text, back matter runs to the end.
constexpr double lastPartShare = 0.6;

bool isProse(const AnalyzedText& text, const Sentence& sentence) {
    const std::span<const Word> words = text.wordsOf(sentence);
    if (sentence.kind != BlockKind::Paragraph || std::ranges::none_of(words, &Word::isContent)) {
        return false;
    }
    // Results, prices and timetables are mostly figures with few words to join them.
    const auto numbers = std::ranges::count_if(words, [](const Word& word) { return word.is(Numeric); });
    const auto joiners = std::ranges::count_if(words, [](const Word& word) { return word.is(FunctionWord); });
    if (numbers >= 2 && 4 * numbers >= std::ssize(words) && numbers > joiners) {
        return false;
    }
    // A line without a full stop is a label unless it reads like a sentence, or is a headline and all there is.
    const bool readsOn =
        text.language == Language::Other || 5 * joiners >= std::ssize(words) || text.sentences.size() == 1;
    return sentence.ending != Ending::None || (words.size() >= shortestUnfinished && readsOn);
}

/// What stands between a word and the next, or the end of its sentence.
std::string_view gapAfter(const AnalyzedText& text, const Sentence& sentence, std::size_t index) {
    const std::span<const Word> words = text.wordsOf(sentence);
    return TextRange{words[index].range.end,
                     index + 1 < words.size() ? words[index + 1].range.begin : sentence.range.end}
        .in(text.text);
}

bool startsLine(std::string_view text, const Sentence& sentence) {
    const std::size_t before = text.substr(0, sentence.range.begin).find_last_not_of(" \t");
    return before == std::string_view::npos || text[before] == '\n' || text[before] == '\r';
}

/// Takes "LYON, 3 May (Agency) - " or "(Applause.) " off the front, but not the "Acme (ACM) " of a sentence's subject.
Sentence withoutDateline(const AnalyzedText& text, Sentence sentence, bool mayHavePlace) {
    const std::span<const Word> words = text.wordsOf(sentence);
    const bool opensWithBracket = text.text[sentence.range.begin] == '(';
    const std::size_t longest = opensWithBracket ? 2 : mayHavePlace ? longestDateline : 0;
    for (std::size_t last = 0; last < longest && last + shortestUnfinished < words.size() && !words[last].is(Lowercase);
         ++last) {
        const std::string_view gap = gapAfter(text, sentence, last);
        const std::size_t bracket = gap.find(')');
        if (bracket == std::string_view::npos) {
            continue;
        }
        const Word& next = words[last + 1];
        const std::size_t dash =
            std::max(gap.rfind('-') + 1,
                     gap.rfind("—") == std::string_view::npos ? 0 : gap.rfind("—") + std::string_view("—").size());
        // Not "Article 9(2)(1) of the Act", nor "In Paris (France) I signed".
        const bool startsAnew = !words[0].is(FunctionWord) && !next.is(Numeric) && !gap.contains('(') &&
                                next.range.in(text.text) != "I" && (!gap.contains(' ') || next.is(FunctionWord));
        const bool standsApart = opensWithBracket || dash > bracket || startsAnew;
        if (standsApart && !next.is(Lowercase) && gap.find_first_of(",;:") == std::string_view::npos) {
            const std::size_t start = words[last].range.end + std::max(bracket + 1, dash);
            sentence.range.begin = static_cast<std::uint32_t>(skipSpace(text.text, start));
            sentence.firstWord += static_cast<std::uint32_t>(last + 1);
        }
        break;
    }
    return sentence;
}

} // namespace

ProseFinder::ProseFinder(const Dictionaries& dictionaries, Language language) {
    constexpr std::array<std::string_view, 2> sections{"label", "backmatter"};
    for (const DictionaryEntry& entry : dictionaries.read(language, "asides", sections)) {
        for (const std::string& phrase : entry.phrases) {
            (entry.section == sections[0] ? labels_ : backMatter_).add(phrase, 0);
        }
    }
}

Quotable ProseFinder::quotableIn(const AnalyzedText& text) const {
    const std::vector<bool> asides = asidesIn(text);
    Quotable prose;
    Quotable others;
    float statements = 0;
    float rows = 0;
    for (std::size_t index = 0; const Sentence& sentence : text.sentences) {
        if (!asides[index++] && isProse(text, sentence)) {
            prose.sentences.push_back(withoutDateline(text, sentence, prose.sentences.size() < sentencesWithDateline));
            statements += sentence.ending == Ending::None ? 0.5F : 1;
            continue;
        }
        const bool hasFigures =
            std::ranges::any_of(text.wordsOf(sentence), [](const Word& word) { return word.is(Numeric); });
        const bool isRow = sentence.kind == BlockKind::Table || (hasFigures && sentence.isOwnText());
        rows += isRow && !asides[index - 1] ? 1.0F : 0;
        if (prose.sentences.empty() && sentence.wordCount() > 0) {
            others.sentences.push_back(sentence);
        }
    }
    prose.proseShare = statements / std::max(static_cast<float>(prose.sentences.size()) + rows, 1.0F);
    return prose.sentences.empty() ? others : prose;
}

std::vector<bool> ProseFinder::asidesIn(const AnalyzedText& text) const {
    const std::vector<Sentence>& sentences = text.sentences;
    std::vector<bool> asides(sentences.size());
    bool inBackMatter = false;
    bool afterBareLabel = false;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        const Sentence& sentence = sentences[index];
        const bool atLineStart = startsLine(text.text, sentence);
        if (atLineStart && index > 0 && headsBackMatter(text, sentence)) {
            inBackMatter = true;
        } else if (sentence.kind == BlockKind::Heading &&
                   sentence.range.begin < lastPartShare * static_cast<double>(text.text.size())) {
            inBackMatter = false;
        }
        const std::size_t label = atLineStart ? labelWords(text, sentence) : 0;
        asides[index] = inBackMatter || label > 0 || (afterBareLabel && !atLineStart);
        afterBareLabel = label > 0 && label == sentence.wordCount();
    }
    return asides;
}

std::size_t ProseFinder::labelWords(const AnalyzedText& text, const Sentence& sentence) const {
    const std::span<const Word> words = text.wordsOf(sentence);
    const std::size_t count = labels_.longestAt(words).words;
    if (count == 0 || words[0].is(Lowercase)) {
        return 0;
    }
    const auto endsWith = [&](std::size_t last, std::string_view marks) {
        return gapAfter(text, sentence, last).find_first_of(marks) != std::string_view::npos;
    };
    if (count < words.size() && words[count].is(Numeric)) {
        return endsWith(count, ":.") ? count + 1 : 0;
    }
    return endsWith(count - 1, ":") ? count : 0;
}

bool ProseFinder::headsBackMatter(const AnalyzedText& text, const Sentence& sentence) const {
    std::span<const Word> words = text.wordsOf(sentence);
    words = words.subspan(!words.empty() && words[0].is(Numeric) ? 1 : 0);
    const bool isLate = 3 * std::size_t{sentence.range.begin} > text.text.size(); // Minutes may open with "Notes".
    return isLate && !words.empty() && sentence.ending == Ending::None &&
           backMatter_.longestAt(words).words == words.size();
}

} // namespace perigist
