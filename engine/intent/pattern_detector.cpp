#include "intent/pattern_detector.h"

#include "core/strings.h"

namespace perigist {

PatternDetector::PatternDetector(const Dictionaries& dictionaries, const IntentDictionary& english,
                                 const std::filesystem::path& taggerFolder)
    : english_(&english), tagger_(taggerFolder) {
    const std::vector<std::string_view> sections(english.names().begin(), english.names().end());
    for (const DictionaryEntry& entry : dictionaries.read(Language::English, "patterns", sections)) {
        for (const std::string& phrase : entry.phrases) {
            Node* node = &root_;
            for (const std::string_view written : split(phrase, ' ')) {
                if (const std::optional<Slot> slot = slotOf(written); slot && node != nullptr) {
                    const auto found = std::ranges::find(node->next, *slot, &Node::slot);
                    node = found != node->next.end() ? &*found : &node->next.emplace_back(Node{*slot});
                } else if (!slot && !written.empty()) {
                    dictionaries.report(entry.problem(Fault::BadSlot, {std::string(written)}));
                    node = nullptr;
                }
            }
            if (node != nullptr && node != &root_ && !node->meaning) {
                node->meaning = {static_cast<Intent>(std::ranges::find(sections, entry.section) - sections.begin()),
                                 entry.weight};
            }
        }
    }
}

std::optional<PatternDetector::Slot> PatternDetector::slotOf(std::string_view written) const {
    const std::vector<std::string_view> halves = split(written, ':');
    const auto* part = std::ranges::find(partOfSpeechNames, halves[0]);
    if (part == partOfSpeechNames.end() && halves[0] != "any") {
        return std::nullopt;
    }
    Slot slot{part == partOfSpeechNames.end() ? ~0U : 1U << (part - partOfSpeechNames.begin())};
    if (halves.size() > 1) {
        const std::vector<std::string>& names = english_->names();
        const auto intent = std::ranges::find(names, halves[1]);
        slot.marker = static_cast<Marker>(std::ranges::find(markerNames, halves[1]) - markerNames.begin());
        slot.intent = static_cast<Intent>(intent - names.begin());
        if (slot.marker == Marker::Intent && intent == names.end()) {
            return std::nullopt;
        }
    }
    return slot;
}

/// A slot without a section takes no word that would change the pattern's meaning.
bool PatternDetector::Slot::takes(const Token& token) const {
    const Hit* hit = token.hit;
    if ((parts & token.parts) == 0) {
        return false;
    }
    if (!marker) {
        return hit == nullptr || !(hit->inverts() || hit->marker == Marker::Intent || hit->marker == Marker::Contrast);
    }
    return marker == Marker::Writer
               ? token.isWriter && hit == nullptr
               : hit != nullptr && hit->marker == marker && (marker != Marker::Intent || hit->intent == intent);
}

std::vector<PatternDetector::Token> PatternDetector::tokensOf(std::string_view text, const OwnSentence& own) const {
    const std::vector<PartOfSpeech> parts = tagger_.tag(text, own.words);
    std::vector<Token> tokens;
    auto hit = own.hits.begin();
    for (std::uint32_t at = 0; at < own.words.size();) {
        Token token{.isWriter = english_->namesWriter(own.words[at]), .firstWord = at, .endWord = at + 1};
        if (hit != own.hits.end() && hit->firstWord == at) {
            token.hit = hit->marker == Marker::Customer || hit->marker == Marker::Formal ? nullptr : &*hit;
            token.endWord = token.hit != nullptr ? hit->endWord : token.endWord;
            ++hit;
        }
        for (; at < token.endWord; ++at) {
            token.parts |= 1U << static_cast<unsigned>(parts[at]);
        }
        tokens.push_back(token);
    }
    return tokens;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each slot of a pattern.
void PatternDetector::follow(const Node& node, std::span<const Token> tokens, std::size_t taken,
                             std::pair<const Sign*, std::size_t>& best) {
    if (node.meaning && taken > best.second) {
        best = {&*node.meaning, taken};
    }
    for (const Node& next : node.next) {
        if (taken < tokens.size() && next.slot.takes(tokens[taken])) {
            follow(next, tokens, taken + 1, best);
        }
    }
}

void PatternDetector::findSigns(std::string_view text, const OwnSentence& own, std::vector<Sign>& signs) const {
    if (!std::ranges::contains(own.hits, Marker::Intent, &Hit::marker)) {
        return;
    }
    const std::vector<Token> tokens = tokensOf(text, own);
    for (std::span<const Token> rest = tokens; !rest.empty();) {
        std::pair<const Sign*, std::size_t> best{};
        follow(root_, rest, 0, best);
        if (best.first == nullptr && rest[0].hit != nullptr && rest[0].hit->marker == Marker::Intent &&
            !isBuiltIn(rest[0].hit->intent)) {
            signs.push_back({rest[0].hit->intent, rest[0].hit->weight, rest[0].firstWord,
                             rest[0].endWord}); // The user's own need no pattern.
        } else if (best.first != nullptr) {
            Sign& sign = signs.emplace_back(
                Sign{best.first->intent, best.first->weight, rest[0].firstWord, rest[best.second - 1].endWord});
            for (const Token& token : rest.first(best.second)) {
                sign.weight *= token.hit != nullptr && token.hit->marker == Marker::Intent ? token.hit->weight : 1;
                sign.negated |= token.hit != nullptr && token.hit->inverts();
            }
        }
        rest = rest.subspan(std::max<std::size_t>(best.second, 1));
    }
}

IntentFinding PatternDetector::detect(const AnalyzedText& text) const {
    if (text.language != Language::English) {
        return {.judged = false};
    }
    return readIntents(text, *english_,
                       [&](const OwnSentence& own, std::vector<Sign>& signs) { findSigns(text.text, own, signs); });
}

} // namespace perigist
