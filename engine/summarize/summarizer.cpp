#include "summarize/summarizer.h"

#include "summarize/keywords.h"
#include "summarize/sentence_pool.h"
#include "text/unicode.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

constexpr Recipe documentRecipe{.priorHalfLife = 3,
                                .priorBoost = 3,
                                .pairShare = 0.5F,
                                .coveredShare = 0.6F,
                                .ownShare = 0.5F,
                                .repeatedShare = 1,
                                .shortestWords = 8,
                                .sameDocument = 1};

/// For a question, or a start that leans on the sentence before.
constexpr float openerFlaw = 0.25F;
/// For a missing full stop, which marks a caption, a label or a line of figures.
constexpr float unfinishedFlaw = 0.6F;
/// Without a full stop, fewer words than this are a greeting or a sign-off.
constexpr std::uint32_t shortestUnfinished = 5;

/// For what is quoted only because its document has no prose.
constexpr float notProseFlaw = 1;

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

struct Quotable {
    std::vector<const Sentence*> sentences; ///< The prose of a text; or, if it has none, whatever has words.
    float proseShare = 0;
};

Quotable findQuotable(const AnalyzedText& text) {
    Quotable prose;
    Quotable others;
    float statements = 0;
    float rows = 0;
    for (const Sentence& sentence : text.sentences) {
        if (isProse(text, sentence)) {
            prose.sentences.push_back(&sentence);
            statements += sentence.ending == Ending::None ? 0.5F : 1;
            continue;
        }
        const bool hasFigures =
            std::ranges::any_of(text.wordsOf(sentence), [](const Word& word) { return word.is(Numeric); });
        rows += sentence.kind == BlockKind::Table || (hasFigures && sentence.kind < BlockKind::Table) ? 1 : 0;
        if (prose.sentences.empty() && sentence.wordCount() > 0) {
            others.sentences.push_back(&sentence);
        }
    }
    prose.proseShare = statements / std::max(static_cast<float>(prose.sentences.size()) + rows, 1.0F);
    return prose.sentences.empty() ? others : prose;
}

/// What stands between spaces; in scripts without them, the words that the scanner found.
std::uint32_t countWords(std::string_view sentence, std::span<const Word> words) {
    std::uint32_t count = 0;
    bool inWord = false;
    for (std::size_t at = 0; at < sentence.size();) {
        const bool wasInWord = std::exchange(inWord, !isSpace(readCharacter(sentence, at)));
        count += inWord && !wasInWord ? 1 : 0;
    }
    const auto unspaced = std::ranges::count_if(words, [](const Word& word) { return word.is(Unspaced); });
    return std::max(count, static_cast<std::uint32_t>(unspaced));
}

class SentenceDescriber {
public:
    SentenceDescriber(const AnalyzedText& text, const CueDictionary& cues)
        : text_(&text), cues_(&cues), lastSeenIn_(text.terms.size(), notInTitle) {
        for (const Word& word : text.titleWords) {
            if (word.isContent() && lastSeenIn_[word.term] == notInTitle) {
                lastSeenIn_[word.term] = notInTitle - 1;
                ++titleTerms_;
            }
        }
    }

    RankedSentence describe(const Sentence& sentence, std::uint32_t position) {
        const std::span<const Word> words = text_->wordsOf(sentence);
        const std::string_view written = sentence.range.in(text_->text);
        RankedSentence ranked{.range = sentence.range,
                              .position = position,
                              .words = countWords(written, words),
                              .cues = cues_->count(words)};
        ranked.terms.reserve(words.size());
        for (const Word& word : words) {
            ranked.hash = chainHash(ranked.hash, word.form);
            if (word.isContent()) {
                ranked.terms.push_back(termKey(text_->terms[word.term]));
                if (std::uint32_t& seen = lastSeenIn_[word.term]; seen != notInTitle && seen != position) {
                    seen = position;
                    ranked.titleShare += 1 / titleTerms_;
                }
            }
        }
        const bool quoted = std::u32string_view(U"\"“„«»").find(characterAt(written, 0)) != std::u32string_view::npos;
        const bool leans = quoted || sentence.ending == Ending::Question || cues_->startsWithOpener(words);
        ranked.flaws = (leans ? openerFlaw : 0) + (sentence.ending == Ending::None ? unfinishedFlaw : 0);
        return ranked;
    }

private:
    static constexpr std::uint32_t notInTitle = ~0U;

    const AnalyzedText* text_;
    const CueDictionary* cues_;
    std::vector<std::uint32_t> lastSeenIn_; ///< For each term of the title, the last sentence that had it.
    float titleTerms_ = 0;
};

} // namespace

Summary Summarizer::summarize(const AnalyzedText& text, const Budget& budget, std::optional<CueDomain> domain) const {
    SentenceDescriber describer(text, cues_[text.language]);
    std::vector<RankedSentence> candidates;
    CueDomainVote vote;
    const Quotable quotable = findQuotable(text);
    for (const Sentence* sentence : quotable.sentences) {
        candidates.push_back(describer.describe(*sentence, static_cast<std::uint32_t>(candidates.size())));
        candidates.back().flaws += quotable.proseShare == 0 ? notProseFlaw : 0;
        vote.add(candidates.back().cues);
    }
    Summary summary{.keywords = findKeywords(text, shownKeywordCount),
                    .proseShare = quotable.proseShare,
                    .domain = domain.value_or(vote.winner())};
    SentencePool pool(documentRecipe, summary.domain);
    for (const RankedSentence& candidate : candidates) {
        pool.add(candidate);
        summary.cuesFound += candidate.cues.count(summary.domain);
    }
    for (const Pick& pick : std::move(pool).pick(budget)) {
        summary.sentences.push_back(std::move(candidates[pick.sentence]));
        summary.sentences.back().weight = pick.weight;
    }
    return summary;
}

} // namespace perigist
