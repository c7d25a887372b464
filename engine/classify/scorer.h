#pragma once

#include "text/analyzed_text.h"

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <functional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

namespace perigist {

/// A class's place among the sorted names.
using ClassId = std::uint16_t;

[[nodiscard]] inline auto classIdsBelow(std::size_t count) {
    return std::views::iota(ClassId{0}, static_cast<ClassId>(count));
}
inline constexpr std::size_t mostClasses = 10'000;

/// What a method makes of one text, before calibration.
struct ClassScores {
    /// By class. Higher is likelier, a lead of 2 is a clear one whatever the text's length, and 0 is no evidence.
    std::vector<float> scores;
    /// By class: the evidence for it, none against, per word. It tells a text that fits from one that merely fits best.
    std::vector<float> support;
    float knownShare = 0;      ///< Of the text's vector, the part that the method knows.
    bool knowsContent = false; ///< Whether a known feature is a word that can tell a topic.
};

/// What the n-grams of a text add to the score of one class, by Ngram::key.
using NgramWeights = absl::flat_hash_map<Hash, float, KeyIsHash>;

/// An example that is like a text.
struct Neighbour {
    Hash fingerprint = 0;
    float similarity = 0; ///< From 0 to 1.
    std::string name;     ///< These two are for whoever has the examples to fill in.
    std::string opening;
};

/// What speaks for a class besides phrases, in the methods that have such things.
struct Grounds {
    std::vector<Neighbour> neighbours; ///< In the class, nearest first.
    std::vector<std::string> voters;   ///< The members of a collective that name it.
    std::string rule;                  ///< The one that fired.
};

/// The trained model of one method. Safe to share between threads.
class Scorer {
public:
    virtual ~Scorer() = default;

    [[nodiscard]] virtual ClassScores score(const AnalyzedText& text) const = 0;
    [[nodiscard]] virtual NgramWeights weigh(const AnalyzedText& text, ClassId id) const = 0;
    [[nodiscard]] virtual Grounds groundsOf(const AnalyzedText& /*text*/, ClassId /*id*/) const { return {}; }
    /// In the order that they are tried.
    [[nodiscard]] virtual std::vector<std::string> rules() const { return {}; }
};

/// A model that can tell what it would say without one of its examples.
class ForgetfulScorer : public virtual Scorer {
public:
    [[nodiscard]] virtual ClassScores scoreLeftOut(const AnalyzedText& text,
                                                   std::span<const ClassId> classes) const = 0;
};

/// A model is stored as numbered blobs, and reads each when it first needs it.
struct ModelPart {
    std::uint32_t number = 0;
    std::string bytes;
};

/// Gives the bytes of a part, or none if it was not stored. It is called from many threads.
using PartLoader = std::function<std::string(std::uint32_t number)>;

} // namespace perigist
