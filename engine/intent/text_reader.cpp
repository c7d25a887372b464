#include "intent/text_reader.h"

#include "intent/strongest_intents.h"
#include "text/unicode.h"

namespace perigist {
namespace {

/// People state their point at the start and their verdict at the end.
constexpr float innerShare = 0.7F;

/// Follows quotation marks through the sentences of one text, which must come in order.
class WriterFinder {
public:
    WriterFinder(const IntentDictionary& dictionary, std::string_view text) : dictionary_(&dictionary), text_(text) {}

    std::size_t findWriter(const Sentence& sentence, std::span<const Word> words) {
        if (const std::string_view gap = TextRange{readUpTo_, sentence.range.begin}.in(text_);
            gap.contains('\n') && (gap.size() > 2 || gap == "\n\n")) {
            inQuotes_ = false; // A new paragraph, which would open its quotation again.
        }
        const auto passMarks = [&](std::uint32_t from, std::uint32_t to) {
            for (std::size_t at = from; at < to;) {
                const bool inches = at > 0 && isAsciiDigit(text_[at - 1]);
                if (isQuotationMark(readCharacter(text_, at))) {
                    inQuotes_ = !inQuotes_ && !inches;
                }
            }
        };
        std::size_t writer = words.size();
        readUpTo_ = sentence.range.begin;
        for (std::size_t index = 0; index < words.size(); ++index) {
            const Word& word = words[index];
            if (word.gap == Gap::Punctuation) {
                passMarks(readUpTo_, word.range.begin);
            }
            readUpTo_ = word.range.end;
            // In capitals, "US" and "ME" are places.
            if (writer == words.size() && !inQuotes_ && dictionary_->namesWriter(word) &&
                !(word.is(AllCapitals) && word.bytes() == 2)) {
                writer = index;
            }
        }
        passMarks(readUpTo_, sentence.range.end);
        readUpTo_ = sentence.range.end;
        return writer;
    }

private:
    const IntentDictionary* dictionary_;
    std::string_view text_;
    bool inQuotes_ = false;
    std::uint32_t readUpTo_ = 0;
};

/// A smiley of punctuation is no word, so the dictionary cannot list it.
void addSmileys(std::string_view text, TextRange sentence, std::vector<IntentMatch>& matches) {
    constexpr float smileyWeight = 0.5F;
    const std::string_view written = sentence.in(text);
    for (std::size_t at = written.find(':'); at != std::string_view::npos; at = written.find(':', at + 1)) {
        const std::size_t mouth = at + (characterAt(written, at + 1) == '-' ? 2 : 1);
        const char32_t shape = characterAt(written, mouth);
        const char32_t next = characterAt(written, mouth + 1);
        if ((shape == '(' || shape == ')') &&
            (next == 0 || isSpace(next) || next == shape || std::u32string_view(U".,!").contains(next))) {
            matches.push_back({.range = {static_cast<std::uint32_t>(sentence.begin + at),
                                         static_cast<std::uint32_t>(sentence.begin + mouth + 1)},
                               .sentence = sentence,
                               .intent = shape == ')' ? "praise" : "complain",
                               .weight = smileyWeight});
        }
    }
}

} // namespace

IntentFinding readIntents(const AnalyzedText& text, const IntentDictionary& dictionary, const SignFinder& findSigns) {
    if (dictionary.isEmpty()) {
        return {.judged = false};
    }
    const auto isParagraph = [](const Sentence& sentence) { return sentence.kind == BlockKind::Paragraph; };
    const auto first = std::ranges::find_if(text.sentences, isParagraph);
    const auto last = std::find_if(text.sentences.rbegin(), text.sentences.rend(), isParagraph);
    WriterFinder writers(dictionary, text.text);
    Voice voice;
    IntentFinding finding;
    std::vector<Sign> signs;
    for (const Sentence& sentence : text.sentences) {
        if (!sentence.isOwnText()) {
            continue;
        }
        const std::span<const Word> words = text.wordsOf(sentence);
        const std::vector<Hit> hits = dictionary.find(text.text, sentence.range, words);
        const OwnSentence own{sentence, words, hits, writers.findWriter(sentence, words), dictionary};
        const bool hasWriter = own.writer < words.size();
        bool reports = false;
        for (const Hit& hit : hits) {
            reports |= hit.marker == Marker::Report && !hasWriter;
            voice.formal +=
                hit.marker == Marker::Formal || (hit.marker == Marker::Report && !hasWriter) ? hit.weight : 0;
            voice.customer += hit.marker == Marker::Customer ? hit.weight : 0;
        }
        voice.words += static_cast<float>(words.size());
        voice.sentencesWithWriter += hasWriter ? 1 : 0;
        if (reports) {
            continue;
        }
        signs.clear();
        findSigns(own, signs);

        const bool outer = first == text.sentences.end() || &sentence <= &*first || &sentence == &*last;
        for (const Sign& sign : signs) {
            finding.matches.push_back({{words[sign.firstWord].range.begin, words[sign.endWord - 1].range.end},
                                       sentence.range,
                                       dictionary.names()[indexOf(sign.intent)],
                                       sign.negated,
                                       outer ? sign.weight : innerShare * sign.weight});
        }
        addSmileys(text.text, sentence.range, finding.matches);
    }
    finding.intents = strongestIntents(finding.matches, voice);
    return finding;
}

} // namespace perigist
