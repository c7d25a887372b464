#include "intent/sentence_reader.h"

#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

/// How many words may stand between an inverse word and what it inverts.
constexpr std::uint32_t reachForward = 3;
constexpr std::uint32_t reachBack = 2;
constexpr float intensified = 1.4F;
/// "It looks nice, but it broke" is a complaint.
constexpr float beforeContrast = 0.5F;
constexpr float afterContrast = 1.4F;
/// "Not bad" is faint praise, and "won't cancel" is hardly a purchase.
constexpr float negatedObjection = 0.4F;
/// "Is it any good?" gives no verdict.
constexpr float askedOpinion = 0.4F;

bool inOneClause(std::span<const Word> words, std::uint32_t from, std::uint32_t to) {
    return std::ranges::count(words.subspan(from, to + 1 - from), Gap::Punctuation, &Word::gap) == 0;
}

bool isInverse(const Hit& hit) {
    return hit.marker == Marker::Inverse || hit.marker == Marker::InverseAfter;
}

bool isNegated(std::span<const Hit> hits, std::size_t index, std::span<const Word> words) {
    const Hit& hit = hits[index];
    for (std::size_t before = index; before > 0 && hits[before - 1].marker != Marker::Contrast; --before) {
        const Hit& other = hits[before - 1];
        if (hit.firstWord - other.endWord > reachForward || !inOneClause(words, other.endWord, hit.firstWord)) {
            break;
        }
        if (isInverse(other)) {
            return true;
        }
    }
    if (index + 1 == hits.size()) {
        return false;
    }
    const Hit& next = hits[index + 1];
    return next.marker == Marker::InverseAfter && next.firstWord - hit.endWord <= reachBack &&
           inOneClause(words, hit.endWord, next.firstWord);
}

float contrastFactor(std::span<const Hit> hits, std::size_t index) {
    const auto hasContrast = [](std::span<const Hit> some) {
        return std::ranges::count(some, Marker::Contrast, &Hit::marker) > 0;
    };
    if (hasContrast(hits.subspan(index))) {
        return beforeContrast;
    }
    return hasContrast(hits.first(index)) ? afterContrast : 1;
}

} // namespace

void SentenceReader::read(const Sentence& sentence, std::span<const Word> words, float weight,
                          std::vector<IntentMatch>& matches) {
    const std::size_t writer = findWriter(sentence, words);
    const std::vector<Hit> hits = dictionary_->find(text_, sentence.range, words);
    if (writer < words.size()) {
        metWriter_ = true;
    } else if (std::ranges::count(hits, Marker::Report, &Hit::marker) > 0) {
        metReport_ = true;
        return;
    }
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const Hit& hit = hits[index];
        if (hit.marker > Marker::Complain) {
            continue;
        }
        const auto intent = static_cast<Intent>(hit.marker);
        const bool isAction = intent == Intent::Purchase || intent == Intent::Quit;
        // Somebody else's plans do not count. People do leave themselves out, as in "Will never buy again".
        const auto isHelper = [](const Word& word) { return word.is(FunctionWord); };
        const bool writerImplied = hit.firstWord <= 2 && std::ranges::all_of(words.first(hit.firstWord), isHelper);
        if (isAction && writer >= hit.endWord && !writerImplied) {
            continue;
        }
        IntentMatch match{.range = {words[hit.firstWord].range.begin, words[hit.endWord - 1].range.end},
                          .intent = intent,
                          .negated = isNegated(hits, index, words),
                          .weight = weight * hit.weight * contrastFactor(hits, index)};
        if (match.negated) {
            match.intent = opposite(intent);
            match.weight *= indexOf(intent) % 2 == 1 ? negatedObjection : 1;
        } else if (index > 0 && hits[index - 1].marker == Marker::Intensifier &&
                   hits[index - 1].endWord == hit.firstWord) {
            match.weight *= intensified;
        }
        if (sentence.ending == Ending::Question && (intent == Intent::Praise || intent == Intent::Recommend)) {
            match.weight *= askedOpinion;
        }
        matches.push_back(match);
    }
}

std::size_t SentenceReader::findWriter(const Sentence& sentence, std::span<const Word> words) {
    if (TextRange{readUpTo_, sentence.range.begin}.in(text_).find('\n') != std::string_view::npos &&
        sentence.range.begin - readUpTo_ > 2) {
        inQuotes_ = false; // A new paragraph, which would open its quotation again.
    }
    const auto passMarks = [&](std::uint32_t from, std::uint32_t to) {
        for (std::size_t at = from; at < to;) {
            if (std::u32string_view(U"\"“”„«»").find(readCharacter(text_, at)) != std::u32string_view::npos) {
                inQuotes_ = !inQuotes_;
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

} // namespace perigist
