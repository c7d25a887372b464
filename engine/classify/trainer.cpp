#include "classify/trainer.h"
#include "learn/class_list.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace perigist {

PartLoader loaderOf(std::span<const ModelPart> parts) {
    return [parts](std::uint32_t number) {
        const auto found = std::ranges::lower_bound(parts, number, {}, &ModelPart::number);
        return found != parts.end() && found->number == number ? found->bytes : std::string();
    };
}

std::optional<ClassId> TrainingSet::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(classNames, name);
    return found != classNames.end() && *found == name ? std::optional(static_cast<ClassId>(found - classNames.begin()))
                                                       : std::nullopt;
}

std::vector<std::uint32_t> TrainingSet::classSizes() const {
    std::vector<std::uint32_t> sizes(classNames.size());
    for (const LabelledExample& example : examples) {
        for (const ClassId id : example.classes) {
            ++sizes[id];
        }
    }
    return sizes;
}

std::vector<std::uint32_t> TrainingSet::learned() const {
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 0; number < examples.size(); ++number) {
        if (!examples[number].classes.empty()) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers, {}, [&](std::uint32_t number) { return examples[number].fingerprint; });
    return numbers;
}

std::vector<std::uint32_t> calibrationSample(const TrainingSet& set, const std::string& garbageClass,
                                             std::size_t size) {
    const std::vector<std::uint32_t> sizes = set.classSizes();
    const std::optional<ClassId> garbage = set.find(garbageClass);
    std::size_t roomOnTopic = size;
    std::size_t roomForGarbage = size / 3;
    std::vector<std::uint32_t> sample;
    for (const std::uint32_t number : set.learned()) {
        const std::vector<ClassId>& classes = set.examples[number].classes;
        std::size_t& room = hasOnly(classes, garbage) ? roomForGarbage : roomOnTopic;
        // A class's only example, once left out, leaves nothing to recognise it by, and says nothing about new texts.
        if (room > 0 && std::ranges::any_of(classes, [&](ClassId id) { return sizes[id] > 1; })) {
            sample.push_back(number);
            --room;
        }
    }
    return sample;
}

std::vector<LeftOutExample> leaveEachOut(const ForgetfulScorer& scorer, const TrainingSet& set,
                                         std::span<const std::uint32_t> sample, const JobControl& control) {
    std::vector<LeftOutExample> leftOut(sample.size());
    tbb::parallel_for(std::size_t{0}, sample.size(), [&](std::size_t index) {
        control.throwIfStopped();
        const std::vector<ClassId>& classes = set.examples[sample[index]].classes;
        set.revisit(sample[index], [&](const AnalyzedText& text) {
            leftOut[index] = {scorer.scoreLeftOut(text, classes), classes, text.languageCode};
        });
    });
    return leftOut;
}

} // namespace perigist
