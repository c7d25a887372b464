#include "intent/dictionary_detector.h"

#include "intent/sentence_reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perigist {
namespace {

/// People state their point at the start and their verdict at the end.
constexpr float outerSentenceWeight = 1.4F;
/// One ordinary entry in a short text passes this, and one weak entry does not.
constexpr float leastWeight = 0.75F;
/// Any long text has a few such words by chance, so past this many words more is needed.
constexpr float shortText = 120;
/// A text in which the writer never appears is probably a report, unless it is as short as a review's one-liner.
constexpr float shortImpersonalText = 25;
/// A second intent must be this strong beside the first.
constexpr float secondShare = 0.2F;

bool isWritersOwn(const Sentence& sentence) {
    return sentence.kind == BlockKind::Paragraph || sentence.kind == BlockKind::Heading;
}

std::vector<std::string> strongestIntents(std::span<const IntentMatch> matches, float least) {
    std::array<float, intentNames.size()> weights{};
    for (const IntentMatch& match : matches) {
        weights.at(indexOf(match.intent)) += match.weight;
        weights.at(indexOf(opposite(match.intent))) -= match.weight;
    }
    std::vector<std::string> intents;
    while (intents.size() < 2) {
        auto* strongest = std::ranges::max_element(weights);
        if (*strongest < least) {
            break;
        }
        intents.emplace_back(intentNames.at(strongest - weights.begin()));
        least = std::max(least, secondShare * std::exchange(*strongest, 0));
    }
    return intents;
}

} // namespace

IntentFinding DictionaryDetector::detect(const AnalyzedText& text) const {
    const IntentDictionary& dictionary = dictionaries_[text.language];
    SentenceReader reader(dictionary, text.text);
    IntentFinding finding;
    const auto first = std::ranges::find(text.sentences, BlockKind::Paragraph, &Sentence::kind);
    const auto last = std::find_if(text.sentences.rbegin(), text.sentences.rend(),
                                   [](const Sentence& sentence) { return sentence.kind == BlockKind::Paragraph; });
    float words = 0;
    for (const Sentence& sentence : text.sentences) {
        if (isWritersOwn(sentence)) {
            const bool outer = first == text.sentences.end() || &sentence <= &*first || &sentence == &*last;
            reader.read(sentence, text.wordsOf(sentence), outer ? outerSentenceWeight : 1, finding.matches);
            words += static_cast<float>(sentence.wordCount());
        }
    }
    const float usualLength = reader.metWriter() ? shortText : shortImpersonalText;
    const float doubt = reader.metReport() && !reader.metWriter() ? 2 : 1;
    finding.intents =
        strongestIntents(finding.matches, leastWeight * doubt * std::sqrt(std::max(words / usualLength, 1.0F)));
    return finding;
}

} // namespace perigist
