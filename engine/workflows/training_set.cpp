#include "workflows/training_set.h"

#include "core/strings.h"

#include <algorithm>
#include <set>

namespace perigist {
namespace {

std::string_view learnedName(std::string_view label, std::string_view garbageClass) {
    return !garbageClass.empty() && isWithinClass(label, garbageClass) ? garbageClass : label;
}

} // namespace

ExampleList listOf(std::span<const StoredExample> examples) {
    ExampleList list;
    list.reserve(examples.size());
    for (const StoredExample& example : examples) {
        list.push_back(&example);
    }
    return list;
}

TrainingSet labelledSetOf(const ExampleList& examples, const std::string& garbageClass) {
    struct Text {
        std::size_t first = 0;
        bool hasLesson = false;
    };
    absl::flat_hash_map<Hash, Text, KeyIsHash> texts;
    for (std::size_t number = 0; const StoredExample* example : examples) {
        texts.try_emplace(example->fingerprint, Text{number++}).first->second.hasLesson |= example->isLesson;
    }
    const auto counts = [&](const StoredExample* example) {
        return example->isLesson || !texts[example->fingerprint].hasLesson;
    };

    std::set<std::string_view> names;
    for (const StoredExample* example : examples) {
        for (const std::string& label : example->labels) {
            if (counts(example)) {
                names.insert(learnedName(label, garbageClass));
            }
        }
    }
    if (names.size() > mostClasses) {
        throw Error(Fault::TooManyClasses, {std::to_string(names.size()), std::to_string(mostClasses)});
    }
    TrainingSet set{.classNames = {names.begin(), names.end()},
                    .examples = std::vector<LabelledExample>(examples.size())};
    for (std::size_t number = 0; const StoredExample* example : examples) {
        set.examples[number++].fingerprint = example->fingerprint;
        if (counts(example)) {
            std::vector<ClassId>& classes = set.examples[texts[example->fingerprint].first].classes;
            const std::vector<ClassId> before = std::exchange(classes, {});
            std::ranges::set_union(before, classIdsOf(set, example->labels, garbageClass), std::back_inserter(classes));
        }
    }
    return set;
}

std::vector<std::string> classNamesOf(std::span<const StoredExample> examples) {
    return labelledSetOf(listOf(examples), {}).classNames;
}

void needClass(const std::string& name, const std::vector<std::string>& classes) {
    if (!std::ranges::binary_search(classes, name)) {
        throw Error(Fault::UnknownName, {name, joined(classes, ", ")});
    }
}

TrainingSet trainingSetOf(const Engine& engine, const ExampleList& examples, const TrainingSettings& settings) {
    TrainingSet set = labelledSetOf(examples, settings.garbageClass);
    set.revisit = [examples, analyze = ExampleAnalyzer(engine, settings)](std::uint32_t number,
                                                                          const TextVisitor& visitor) {
        analyze(unpackContent(examples[number]->content), visitor);
    };
    return set;
}

std::vector<ClassId> classIdsOf(const TrainingSet& set, const Labels& labels, const std::string& garbageClass) {
    std::vector<ClassId> ids;
    for (const std::string& label : labels) {
        if (const std::optional<ClassId> id = set.find(learnedName(label, garbageClass))) {
            ids.push_back(*id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void repeatEdits(std::span<const ClassEdit> edits, const std::string& source, std::span<StoredExample> examples) {
    for (const ClassEdit& edit : edits) {
        const auto hasNewName = [&](const StoredExample& example) {
            return example.source == source && std::ranges::any_of(example.labels, [&](const std::string& name) {
                       return isWithinClass(name, edit.to) && !isWithinClass(name, edit.from);
                   });
        };
        if (!edit.merges && !edit.to.empty() && std::ranges::any_of(examples, hasNewName)) {
            continue;
        }
        for (StoredExample& example : examples) {
            if (example.source == source) {
                example.labels = edit.appliedTo(example.labels);
            }
        }
    }
}

std::vector<StoredExample> distinctExamples(std::vector<StoredExample> examples, const std::string& garbageClass) {
    const TrainingSet set = labelledSetOf(listOf(examples), garbageClass);
    std::vector<StoredExample> distinct;
    for (const std::uint32_t number : set.learned()) {
        StoredExample& example = distinct.emplace_back(std::move(examples[number]));
        example.labels.clear();
        for (const ClassId id : set.examples[number].classes) {
            example.labels.push_back(set.classNames[id]);
        }
    }
    return distinct;
}

} // namespace perigist
