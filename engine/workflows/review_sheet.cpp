#include "workflows/review_sheet.h"

#include "summarize/sentence_describer.h"
#include "text/unicode.h"
#include "workflows/inspect.h"

#include <algorithm>
#include <map>
#include <utility>

namespace perigist {
namespace {

using SentencesByStart = std::map<std::uint32_t, SheetSentence>;

/// It replaces those that it overlaps, as a quoted sentence may lack its dateline, and one that was approved may have
/// been split by other rules.
SheetSentence& placeSentence(SentencesByStart& sentences, TextRange range, std::size_t words) {
    auto next = sentences.lower_bound(range.end);
    while (next != sentences.begin() && std::prev(next)->second.range.end > range.begin) {
        if (std::prev(next)->second.range == range) {
            return std::prev(next)->second;
        }
        sentences.erase(std::prev(next));
    }
    return sentences[range.begin] = {.range = range, .words = words};
}

/// Of those that the summarizer could pick.
std::vector<SheetSentence*> bestFirst(std::vector<SheetSentence>& sentences) {
    std::vector<SheetSentence*> order;
    for (SheetSentence& sentence : sentences) {
        if (sentence.rank > 0 && !sentence.boilerplate) {
            order.push_back(&sentence);
        }
    }
    std::ranges::sort(order, {}, [](const SheetSentence* one) { return one->rank; });
    return order;
}

} // namespace

std::string ReviewSheet::textOf(const SheetSentence& sentence) const {
    return collapseSpace(sentence.range.in(stored.document.text));
}

std::vector<TextRange> ReviewSheet::chosenRanges() const {
    std::vector<TextRange> ranges;
    for (const SheetSentence& sentence : sentences) {
        if (sentence.chosen) {
            ranges.push_back(sentence.range);
        }
    }
    return ranges;
}

std::size_t ReviewSheet::chosenWords() const {
    std::size_t words = 0;
    for (const SheetSentence& sentence : sentences) {
        words += sentence.chosen ? sentence.words : 0;
    }
    return words;
}

void ReviewSheet::choose(std::size_t number, bool chosen) {
    if (number == 0 || number > sentences.size()) {
        throw Error(Fault::UnknownSentence, {std::to_string(number), std::to_string(sentences.size())});
    }
    edited |= std::exchange(sentences[number - 1].chosen, chosen) != chosen;
}

bool ReviewSheet::lengthen() {
    const std::vector<SheetSentence*> order = bestFirst(sentences);
    const auto best = std::ranges::find(order, false, &SheetSentence::chosen);
    if (best == order.end()) {
        return false;
    }
    return edited = (*best)->chosen = true;
}

bool ReviewSheet::shorten() {
    const std::vector<SheetSentence*> order = bestFirst(sentences);
    const auto weakest =
        std::find_if(order.rbegin(), order.rend(), [](const SheetSentence* one) { return one->chosen; });
    if (weakest == order.rend() || chosenRanges().size() == 1) {
        return false;
    }
    (*weakest)->chosen = false;
    return edited = true;
}

void ReviewSheet::chooseBest(const Budget& budget) {
    for (SheetSentence& sentence : sentences) {
        sentence.chosen = false;
    }
    std::size_t count = 0;
    for (std::size_t words = 0; SheetSentence* sentence : bestFirst(sentences)) {
        sentence->chosen = words < budget.words && count++ < budget.sentences;
        words += sentence->words;
    }
}

ReviewSheet makeReviewSheet(const Engine& engine, StoredDocument document, const SentenceSet& boilerplate) {
    ReviewSheet sheet{std::move(document)};
    const StoredDocument& stored = sheet.stored;
    const AnalyzedText text = engine.analyze(stored.document, stored.language);
    SentencesByStart sentences;
    for (const Sentence& sentence : text.sentences) {
        if (sentence.wordCount() > 0) {
            placeSentence(sentences, sentence.range, sentence.wordCount());
        }
    }
    const Summary ranked = engine.summarizer().summarize(text, {.keywordCount = 0});
    for (std::size_t index = 0; const RankedSentence& sentence : ranked.sentences) {
        placeSentence(sentences, sentence.range, 0) = {sentence.range, sentence.words, index + 1, ranked.scores[index]};
        ++index;
    }
    const bool isStale = stored.header.review == ReviewState::Stale;
    SentenceSet survivors;
    for (const RankedSentence& sentence :
         stored.review ? unpackSummary(stored.review->summary).sentences : std::vector<RankedSentence>()) {
        if (!isStale) {
            placeSentence(sentences, sentence.range, sentence.words).chosen = true;
        } else if (stored.review->edited) {
            survivors.insert(sentence.hash);
        }
    }

    for (auto& [start, sentence] : sentences) {
        const Hash hash = boilerplate.empty() && survivors.empty() ? 0 : sentenceHash(sentence.range.in(text.text));
        sentence.boilerplate = boilerplate.contains(hash);
        sentence.chosen = (sentence.chosen || survivors.erase(hash) > 0) && !sentence.boilerplate;
        sheet.sentences.push_back(sentence);
    }
    if (!stored.review || (isStale && sheet.chosenRanges().empty())) {
        sheet.chooseBest({.words = usualSummaryWords});
    } else {
        sheet.edited = stored.review->edited;
    }
    return sheet;
}

} // namespace perigist
