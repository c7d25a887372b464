#pragma once

#include "archive/training_store.h"
#include "formats/input_file.h"
#include "workflows/engine.h"

#include <atomic>

namespace perigist {

/// Gathers the examples of one training, and shows each to the trainer while it is analysed anyway.
class ExampleReader {
public:
    ExampleReader(const Engine& engine, Trainer& trainer, const JobControl& control)
        : engine_(&engine), trainer_(&trainer), control_(&control) {}

    /// A record's classes are its labels. Otherwise the folders between the path and the file give the class; and
    /// a folder that has files but no subfolders is a class itself. Returns the sources that could be read.
    std::vector<std::string> readPaths(std::span<const InputRoot> paths, const std::string& archive);

    void addStored(std::vector<StoredExample> stored);

    struct Numbered {
        std::uint32_t number = 0; ///< As the trainer knows it.
        StoredExample example;
    };

    /// Those of the paths in their order, and then the stored ones.
    [[nodiscard]] const std::vector<Numbered>& examples() const { return examples_; }

    /// The same text under several classes becomes one example with all of them. Throws NoExamples, TooManyClasses.
    [[nodiscard]] TrainingSet trainingSet() const;

private:
    std::uint32_t observe(const Document& document);

    const Engine* engine_;
    Trainer* trainer_;
    const JobControl* control_;
    std::atomic<std::uint32_t> nextNumber_ = 0;
    std::vector<Numbered> examples_;
};

} // namespace perigist
