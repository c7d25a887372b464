#pragma once

#include "core/bytes.h"

#include <span>

namespace perigist {

/// How a text fits the likeliest class other than the garbage class.
struct TopicFit {
    float support = 0;     ///< See ClassScores.
    float probability = 0; ///< Of that class, if the text is on topic.
    std::string_view languageCode;
    float knownShare = 0;
    bool knowsContent = false;
};

/// Gives the chance that a text is of the kind that the classes were trained for. Any text fits one class best, so
/// this compares how well it fits with how well the examples do.
class TopicGate {
public:
    TopicGate() = default;
    /// From left-out examples. Those of the garbage class, if any, can only make it stricter.
    TopicGate(std::span<const TopicFit> onTopic, std::span<const TopicFit> garbage);
    explicit TopicGate(ByteReader& bytes);
    void write(ByteWriter& bytes) const;

    [[nodiscard]] float chanceOf(const TopicFit& fit) const;
    /// Whether nothing that the classifier knows in the text can tell a topic.
    [[nodiscard]] bool isThin(const TopicFit& fit) const { return needsContent_ && !fit.knowsContent; }

private:
    /// In standard deviations above the examples' mean.
    [[nodiscard]] float standing(const TopicFit& fit) const;

    float mean_ = 0;
    float deviation_ = 0;                ///< 0 if there were too few examples to tell.
    float handicap_ = 0;                 ///< In deviations, for having few examples.
    std::vector<std::string> languages_; ///< Sorted.
    std::vector<double> garbageWeights_;
    bool needsContent_ = true; ///< Not where examples such as "yes, please" are usual.
};

} // namespace perigist
