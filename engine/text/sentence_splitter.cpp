#include "text/sentence_splitter.h"

#include "text/line_breaks.h"
#include "text/sentence_marks.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

/// Longer than nearly any real sentence, even in law. Past this the text has no punctuation to go by.
constexpr std::uint32_t longestSentence = 250;
/// Such a run is cut at the first comma or line end after this many words, and at twice as many regardless.
constexpr std::uint32_t fragmentWords = 25;
constexpr std::uint32_t longestHeading = 16;

class Splitter {
public:
    Splitter(std::string_view text, std::span<const Word> words, Language language)
        : text_(text), words_(words), language_(language) {}

    void split(const Block& block) {
        kind_ = block.kind;
        // A faulty reader may have left words out of its blocks. They join the next.
        begin_ = firstWord_ < words_.size() ? std::min(block.range.begin, words_[firstWord_].range.begin)
                                            : block.range.begin;
        LineBreaks lines(text_, block.range);
        std::uint32_t next = firstWord_;
        // Emoji follow the sentence that they comment on, so the gap runs from the last real word.
        const Word* before = nullptr;
        for (; next < words_.size() && words_[next].range.begin < block.range.end; ++next) {
            const Word& word = words_[next];
            if (word.is(Emoji)) {
                continue;
            }
            const bool plainGap = word.gap == Gap::Space || word.gap == Gap::Hyphen;
            if (before != nullptr && (!plainGap || before != &words_[next - 1])) {
                if (const std::size_t end = boundary(*before, next, lines); end != 0) {
                    finish(end, next);
                }
            }
            before = &word;
        }
        finish(block.range.end, next);
    }

    std::vector<Sentence> take() && {
        for (std::size_t index = 0; index + 1 < sentences_.size(); ++index) {
            if (looksLikeHeading(sentences_[index])) {
                sentences_[index].kind = BlockKind::Heading;
            }
        }
        return std::move(sentences_);
    }

private:
    /// Where the sentence ends between two words, or 0 if it goes on.
    std::size_t boundary(const Word& before, std::uint32_t next, LineBreaks& lines) const {
        const Word& after = words_[next];
        const std::size_t lineEnd = text_.substr(0, after.range.begin).find_first_of("\r\n", before.range.end);
        if (lineEnd != std::string_view::npos && lineEnd >= words_[next - 1].range.end &&
            (kind_ == BlockKind::Table || lines.isMeant(lineEnd, before, after))) {
            return lineEnd;
        }
        if (kind_ == BlockKind::Table || kind_ == BlockKind::Heading) {
            return 0;
        }
        const std::size_t end = sentenceEnd(text_, {before, after, next - firstWord_ == 1}, language_);
        return end == 0 || !words_[next - 1].is(Emoji) ? end : std::max(end, afterEmoji(next));
    }

    /// Takes in the selectors and skin tones that follow the last emoji.
    [[nodiscard]] std::size_t afterEmoji(std::uint32_t next) const {
        std::size_t end = words_[next - 1].range.end;
        for (std::size_t at = end; at < words_[next].range.begin && !isSpace(readCharacter(text_, at));) {
            end = at;
        }
        return end;
    }

    void finish(std::size_t end, std::uint32_t endWord) {
        if (endWord - firstWord_ > longestSentence) {
            for (std::uint32_t next = firstWord_; next + fragmentWords < endWord; ++next) {
                const std::uint32_t length = next - firstWord_;
                if (length >= 2 * fragmentWords || (length >= fragmentWords && words_[next].gap >= Gap::WideSpace)) {
                    add(words_[next].range.begin, next);
                }
            }
        }
        add(end, endWord);
    }

    void add(std::size_t end, std::uint32_t endWord) {
        const std::string_view sentence = withoutOuterSpace(text_.substr(begin_, end - begin_));
        if (!sentence.empty()) {
            const auto first = static_cast<std::uint32_t>(sentence.data() - text_.data());
            const TextRange range{first, static_cast<std::uint32_t>(first + sentence.size())};
            std::uint32_t last = endWord;
            while (last > firstWord_ && words_[last - 1].is(Emoji)) {
                --last;
            }
            const TextRange tail{last > firstWord_ ? words_[last - 1].range.end : range.end, range.end};
            sentences_.push_back({range, firstWord_, endWord, kind_, endingOf(tail.in(text_))});
        }
        begin_ = end;
        firstWord_ = endWord;
    }

    [[nodiscard]] bool looksLikeHeading(const Sentence& sentence) const {
        if (sentence.kind != BlockKind::Paragraph || sentence.ending != Ending::None || sentence.wordCount() == 0 ||
            sentence.wordCount() > longestHeading || words_[sentence.firstWord].is(Lowercase)) {
            return false;
        }
        const std::size_t before = text_.substr(0, sentence.range.begin).find_last_not_of(" \t");
        const bool startsLine = before == std::string_view::npos || text_[before] == '\n' || text_[before] == '\r';
        const std::string_view line = sentence.range.in(text_);
        return startsLine && line.find_first_of("\r\n") == std::string_view::npos && !startsWithBullet(line);
    }

    std::string_view text_;
    std::span<const Word> words_;
    Language language_;
    std::vector<Sentence> sentences_;
    BlockKind kind_ = BlockKind::Paragraph;
    std::size_t begin_ = 0;
    std::uint32_t firstWord_ = 0;
};

} // namespace

std::vector<Sentence> splitSentences(std::string_view text, std::span<const Block> blocks, std::span<const Word> words,
                                     Language language) {
    Splitter splitter(text, words, language);
    for (const Block& block : blocks) {
        splitter.split(block);
    }
    return std::move(splitter).take();
}

} // namespace perigist
