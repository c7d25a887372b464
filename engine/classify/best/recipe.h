#pragma once

#include "classify/scorer.h"

namespace perigist::best {

struct Recipe {
    float characterShare = 0; ///< Of a vector's squared length; words have the rest.
    float cost = 1;           ///< The SVM's C.
    float bayesWeight = 0;

    /// Replaces the scores of naive Bayes with the blend.
    void blend(ClassScores& bayes, std::span<const float> decisions) const {
        for (std::size_t id = 0; id < decisions.size(); ++id) {
            bayes.scores[id] = (svmWeight * (decisions[id] + 1)) + (bayesWeight * bayes.scores[id]);
        }
    }

    /// Brings the SVM's decisions to the scale of ClassScores.
    static constexpr float svmWeight = 5;
};

} // namespace perigist::best
