#pragma once

#include "classify/balanced_problem.h"
#include "classify/best/example_vectors.h"
#include "classify/best/recipe.h"
#include "classify/held_out.h"

namespace perigist::best {

struct Trial {
    Recipe recipe;
    std::vector<LeftOutExample> leftOut;
    double merit = -1;
};

/// `bayes` has the left-out scores of the held-out rows. `report` gets the share that is done.
[[nodiscard]] Trial searchRecipes(const ExampleVectors& vectors, bool withCharacters, const HeldOut& heldOut,
                                  std::span<const LeftOutExample> bayes, const JobControl& control,
                                  const std::function<void(double)>& report);

} // namespace perigist::best
