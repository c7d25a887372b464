#include "workflows/class_sizes.h"

#include <algorithm>

namespace perigist {
namespace {

ClassWarning warningOf(std::uint32_t size, std::span<const std::uint32_t> all, std::uint32_t largest) {
    constexpr std::uint32_t few = 5;
    constexpr std::uint32_t many = 20;
    if (all.size() == 1) {
        return ClassWarning::OnlyClass;
    }
    if (size < few) {
        return ClassWarning::FewExamples;
    }
    return size < many && size * many <= largest ? ClassWarning::Outnumbered : ClassWarning::None;
}

} // namespace

std::vector<std::string> ClassSizes::names() const {
    return classes | std::views::transform(&ClassSize::name) | std::ranges::to<std::vector>();
}

ClassSizes sizesOf(const TrainingSet& set) {
    ClassSizes result;
    for (const LabelledExample& example : set.examples) {
        result.examples += example.classes.empty() ? 0 : 1;
        result.withSeveral += example.classes.size() > 1 ? 1 : 0;
    }
    const std::vector<std::uint32_t> sizes = set.classSizes();
    const std::uint32_t largest = sizes.empty() ? 0 : std::ranges::max(sizes);
    for (std::size_t id = 0; id < sizes.size(); ++id) {
        result.classes.push_back({set.classNames[id], sizes[id], warningOf(sizes[id], sizes, largest)});
    }
    return result;
}

} // namespace perigist
