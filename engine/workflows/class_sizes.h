#pragma once

#include "classify/trainer.h"

namespace perigist {

enum class ClassWarning : std::uint8_t {
    None,
    OnlyClass,   ///< There is nothing to tell it from but off-topic text.
    FewExamples, ///< Under five.
    Outnumbered, ///< Under twenty, while another class has twenty times as many.
};

struct ClassSize {
    std::string name;
    std::int64_t examples = 0; ///< Without those of its subclasses.
    ClassWarning warning = ClassWarning::None;
};

struct ClassSizes {
    std::int64_t examples = 0;      ///< Each text once.
    std::int64_t withSeveral = 0;   ///< Of those, the ones in more than one class.
    std::vector<ClassSize> classes; ///< By name.

    [[nodiscard]] std::vector<std::string> names() const;
};

[[nodiscard]] ClassSizes sizesOf(const TrainingSet& set);

} // namespace perigist
