#pragma once

#include "text/analyzed_text.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace perigist {

struct Grade {
    std::string name;
    float probability = 0;

    bool operator==(const Grade&) const = default;
};

struct Classification {
    std::vector<std::string> labels; ///< The answer, likeliest first. Empty for Unclassified.
    std::vector<Grade> grades;       ///< The likeliest classes, even then.
};

inline constexpr std::size_t usualGradeCount = 5;

/// A trained classifier. Safe to share between threads.
class Classifier {
public:
    virtual ~Classifier() = default;

    [[nodiscard]] virtual Classification classify(const AnalyzedText& text, std::size_t gradeCount) const = 0;
};

/// A classifier is stored as numbered blobs, and reads each when it first needs it.
struct ModelPart {
    std::uint32_t number = 0;
    std::string bytes;
};

/// Gives the bytes of a part, or none if it was not stored. It is called from many threads.
using PartLoader = std::function<std::string(std::uint32_t number)>;

} // namespace perigist
