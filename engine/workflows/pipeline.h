#pragma once

#include "formats/piece_stream.h"

#include <functional>

namespace perigist {

/// The part of a task that must wait for its turn, such as writing or printing.
using InOrder = std::function<void()>;

struct Task {
    std::uint64_t bytes = 0; ///< Of the text that it works on.
    std::function<InOrder()> work;
};

/// Takes tasks from `next` until it has none, does their work on all cores, and finishes them in their order.
/// Only so many bytes are under way at a time, however slow the finishing. Throws Cancelled and whatever a task throws.
void runPipeline(const std::function<std::optional<Task>()>& next, const JobControl& control);

/// The documents that were read from one piece of a file.
struct FilePart {
    const InputFile* file = nullptr;
    std::vector<Reading> readings;
    std::vector<Notice> notices;
    bool endsFile = true;
};

/// Reads files through a pipeline, and reports progress and every refusal and warning in order.
void readInParallel(std::span<const InputFile> files, const ReaderSetup& reader, Stage stage, Dating dating,
                    const JobControl& control, const std::function<InOrder(FilePart)>& work);

} // namespace perigist
