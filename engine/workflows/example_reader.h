#pragma once

#include "formats/input_file.h"
#include "workflows/training_set.h"

#include <atomic>

namespace perigist {

/// Gathers examples, and shows each to an observer while its text is at hand anyway.
class ExampleReader {
public:
    /// Called from many threads, with the example's number.
    using Observer = std::function<void(std::uint32_t, const Document&)>;

    ExampleReader(const Engine& engine, const JobControl& control, Observer observer = {})
        : engine_(&engine), control_(&control), observer_(std::move(observer)) {}

    /// A record's classes are its labels. Otherwise the folders between the path and the file give the class; and
    /// a folder that has files but no subfolders is a class itself. Returns the sources that could be read.
    std::vector<std::string> readPaths(std::span<const InputRoot> paths, const std::string& archive = {});

    void addStored(std::vector<StoredExample> stored);

    /// In the order in which they were given.
    [[nodiscard]] std::vector<StoredExample>& examples() { return examples_; }
    [[nodiscard]] ExampleList byNumber() const;

private:
    std::uint32_t observe(const Document& document);

    const Engine* engine_;
    const JobControl* control_;
    Observer observer_;
    std::atomic<std::uint32_t> nextNumber_ = 0;
    std::vector<StoredExample> examples_;
    std::vector<std::uint32_t> numbers_;
};

} // namespace perigist
