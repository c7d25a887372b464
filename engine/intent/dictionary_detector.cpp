#include "intent/dictionary_detector.h"

#include "intent/text_reader.h"

namespace perigist {
namespace {

/// How many words may stand between an inverse word and what it inverts.
constexpr std::uint32_t reachForward = 3;

// Factors for the weight of an entry.
constexpr float bareDenial = 0.2F;
constexpr float deniedComplaint = 0.5F;
constexpr float deniedObjection = 0.1F;
constexpr float praiseBeforeContrast = 0.4F;
constexpr float complaintBeforeContrast = 0.5F;
constexpr float afterContrast = 1.3F;
constexpr float conceded = 0.5F;
constexpr float shouted = 1.3F;
constexpr float askedPraise = 0.2F;
constexpr float supposedPraise = 0.3F;
constexpr float supposedComplaint = 0.6F;
constexpr float supposedPlan = 0.8F;
constexpr float formerPlan = 0.2F;

/// "Not clean" says more than "clean".
constexpr float leastDeniedPraise = 0.45F;

/// Goes through one sentence from left to right, and keeps what is in force.
class ClauseReader {
public:
    ClauseReader(const OwnSentence& own, std::vector<Sign>& signs) : own_(own), signs_(signs) {}

    void read() {
        for (std::size_t index = 0; index < own_.hits.size(); ++index) {
            const Hit& hit = own_.hits[index];
            advanceTo(hit.firstWord);
            if (hit.marker == Marker::Intent) {
                const std::span<const Hit> later = own_.hits.subspan(index + 1);
                const auto next = std::ranges::find_if(later, [](const Hit& one) {
                    return one.marker != Marker::Customer && one.marker != Marker::Formal &&
                           one.marker != Marker::Modifier;
                });
                weigh(hit, next == later.end() ? nullptr : &*next);
            } else {
                obey(hit);
            }
            at_ = hit.endWord;
        }
        endClause();
    }

private:
    void advanceTo(std::uint32_t word) {
        for (; at_ <= word; ++at_) {
            if (own_.words[at_].gap == Gap::Punctuation) {
                endClause();
            }
        }
        if (inverse_ != nullptr && word - inverse_->endWord > reachForward) {
            dropInverse();
        }
    }

    void endClause() {
        dropInverse();
        mood_ = nullptr;
        clauseFactor_ = 1;
    }

    /// A denial of something that the dictionary does not know is still, faintly, a complaint.
    void dropInverse() {
        if (inverse_ != nullptr && !inverseUsed_ && mood_ == nullptr) {
            signs_.push_back(
                {Intent::Complain, bareDenial * inverse_->weight * factor(), inverse_->firstWord, inverse_->endWord});
        }
        inverse_ = nullptr;
    }

    void obey(const Hit& hit) {
        if (hit.inverts()) {
            inverseUsed_ = &hit == consumed_;
            inverse_ = inverseUsed_ ? nullptr : &hit; // "Never ... no" and "ne ... pas" deny once.
        } else if (hit.marker == Marker::Contrast) {
            endClause();
            // "It looks nice, but it broke" is a complaint. A plan or an advice still stands.
            for (Sign& sign : signs_) {
                sign.weight *= sign.intent == Intent::Praise     ? praiseBeforeContrast
                               : sign.intent == Intent::Complain ? complaintBeforeContrast
                                                                 : 1;
            }
            sentenceFactor_ = afterContrast;
        } else if (hit.marker == Marker::Concession) {
            endClause();
            clauseFactor_ = conceded;
        } else if (hit.marker == Marker::Condition || hit.marker == Marker::Wish) {
            mood_ = &hit;
        } else if (hit.marker == Marker::Modifier) {
            modifier_ = &hit;
        }
    }

    void weigh(const Hit& hit, const Hit* next) {
        const bool isPlan = hit.intent == Intent::Purchase || hit.intent == Intent::Quit;
        Sign sign{hit.intent, hit.weight * factor(), hit.firstWord, hit.endWord};
        const Hit* denial = inverse_ != nullptr ? inverse_ : deniedAfter(hit, next);
        inverseUsed_ = true;
        if (isPlan && !isWritersPlan(hit)) {
            return;
        }
        if (denial != nullptr) {
            if (!isBuiltIn(hit.intent)) {
                return;
            }
            // "Not bad" is faint praise, and "won't cancel" is hardly a purchase.
            sign.weight = isFavourable(hit.intent)
                              ? std::max(sign.weight, leastDeniedPraise)
                              : sign.weight * (hit.intent == Intent::Complain ? deniedComplaint : deniedObjection);
            sign = {opposite(hit.intent), sign.weight, std::min(denial->firstWord, hit.firstWord),
                    std::max(denial->endWord, hit.endWord), true};
            // It carries on only to the next of a list, as in "not clean or cosy".
            if (next == nullptr || next->marker != Marker::Intent || next->firstWord > hit.endWord + 1) {
                inverse_ = nullptr;
            }
        } else if (modifier_ != nullptr && modifier_->endWord + 1 >= hit.firstWord) {
            sign.weight *= modifier_->weight;
        }
        sign.weight *= moodFactor(sign);
        if (const Word& word = own_.words[hit.firstWord]; word.is(AllCapitals) && !own_.words[0].is(AllCapitals)) {
            sign.weight *= shouted;
        }
        if (sign.weight > 0) {
            signs_.push_back(sign);
        }
    }

    /// As in "Je recommande pas" and "Das gefällt mir nicht".
    const Hit* deniedAfter(const Hit& hit, const Hit* next) {
        constexpr std::uint32_t reachBack = 3;
        const bool denies = next != nullptr && next->marker == Marker::InverseAfter &&
                            next->firstWord - hit.endWord <= reachBack &&
                            !std::ranges::contains(own_.words.subspan(hit.endWord, next->firstWord + 1 - hit.endWord),
                                                   Gap::Punctuation, &Word::gap);
        return consumed_ = denies ? next : nullptr;
    }

    /// Somebody else's plans do not count. People do leave themselves out, as in "Will never buy again".
    [[nodiscard]] bool isWritersPlan(const Hit& hit) const {
        const auto isHelper = [](const Word& word) { return word.is(FunctionWord) || word.is(CommonWord); };
        const auto before = own_.words.first(hit.firstWord);
        const bool ofOthers = std::ranges::any_of(before.last(std::min<std::size_t>(before.size(), 2)),
                                                  [&](const Word& word) { return own_.dictionary.namesOthers(word); });
        return own_.writer < hit.endWord ||
               (!ofOthers && (hit.weight >= 1.5F || (before.size() <= 2 && std::ranges::all_of(before, isHelper))));
    }

    /// What is only asked about, supposed or wished for is no verdict, and a plan that once was is none now.
    [[nodiscard]] float moodFactor(const Sign& sign) const {
        const bool wished = mood_ != nullptr && mood_->marker == Marker::Wish;
        const bool asked = own_.sentence.ending == Ending::Question;
        switch (sign.intent) {
        case Intent::Praise:
        case Intent::Recommend:
            return (wished                                              ? 0
                    : mood_ != nullptr && sign.intent == Intent::Praise ? supposedPraise
                                                                        : 1) *
                   (asked ? askedPraise : 1);
        case Intent::Complain:
            return mood_ != nullptr ? supposedComplaint : 1;
        case Intent::Purchase:
        case Intent::Quit:
            return wished ? formerPlan : mood_ != nullptr ? supposedPlan : 1;
        default:
            return 1;
        }
    }

    [[nodiscard]] float factor() const { return sentenceFactor_ * clauseFactor_; }

    const OwnSentence& own_;
    std::vector<Sign>& signs_;
    std::uint32_t at_ = 0;
    const Hit* inverse_ = nullptr;
    bool inverseUsed_ = false;

    const Hit* consumed_ = nullptr; ///< An inverse word that has acted on what stood before it.
    const Hit* mood_ = nullptr;
    const Hit* modifier_ = nullptr;
    float sentenceFactor_ = 1;
    float clauseFactor_ = 1;
};

} // namespace

IntentFinding DictionaryDetector::detect(const AnalyzedText& text) const {
    return readIntents(text, (*dictionaries_)[text.language],
                       [](const OwnSentence& own, std::vector<Sign>& signs) { ClauseReader(own, signs).read(); });
}

} // namespace perigist
