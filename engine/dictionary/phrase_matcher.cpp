#include "dictionary/phrase_matcher.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

namespace perigist {
namespace {

constexpr Hash gapMark = 0x2A;
constexpr std::uint32_t longestGap = 3;

} // namespace

std::uint32_t PhraseMatcher::add(std::string_view phrase, std::uint32_t value) {
    const std::vector<Word> words = scanWords(phrase);
    if (words.empty()) {
        return value;
    }
    Hash path = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        bool punctuation = false;
        if (index > 0) {
            const TextRange between{words[index - 1].range.end, words[index].range.begin};
            if (between.in(phrase).find('*') != std::string_view::npos) {
                nodes_[path].continuesAfterGap = true;
                path = chainHash(path, gapMark);
            } else {
                nodes_[path].continues = true;
                punctuation = words[index].gap == Gap::Punctuation;
            }
        }
        const Hash form = hashBytes(foldWord(words[index].range.in(phrase)));
        if (index == 0) {
            starts_.set(form % starts_.size());
        }
        path = chainHash(path, form);
        nodes_[path].afterPunctuation |= punctuation;
    }
    Node& last = nodes_[path];
    if (!last.endsPhrase) {
        last.endsPhrase = true;
        last.value = value;
    }
    return last.value;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each gap in a phrase.
void PhraseMatcher::follow(Hash path, std::span<const Word> words, std::uint32_t at, Match& best) const {
    const bool afterGap = at > 0;
    for (; at < words.size(); ++at) {
        path = chainHash(path, words[at].form);
        const auto found = nodes_.find(path);
        if (found == nodes_.end()) {
            return;
        }
        const Node& node = found->second;
        if (at > 0 && words[at].gap == Gap::Punctuation && !node.afterPunctuation) {
            return;
        }
        if (node.endsPhrase && at + (afterGap ? 0 : 1) >= best.words) {
            best = {node.value, at + 1};
        }
        for (std::uint32_t next = at + 1; node.continuesAfterGap && next <= at + 1 + longestGap; ++next) {
            if (next == words.size() || words[next].gap == Gap::Punctuation ||
                (next > at + 1 && notInGaps_.contains(words[next - 1].form))) {
                break;
            }
            follow(chainHash(path, gapMark), words, next, best);
        }
        if (!node.continues) {
            return;
        }
    }
}

} // namespace perigist
