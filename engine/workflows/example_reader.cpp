#include "workflows/example_reader.h"

#include "core/class_name.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "workflows/pipeline.h"

#include <algorithm>

namespace perigist {
namespace {

struct Root {
    std::string source;
    bool readable = true;
    bool hasSubfolders = false;
};

/// Without the "cur" or "new" of a Maildir, which is no class.
std::string_view classFolders(const InputFile& file) {
    const std::string_view folders = file.subfolder();
    const std::string_view last = shortClassName(folders);
    const bool inMaildir = (last == "cur" || last == "new") && isMaildirName(shortClassName(file.path));
    return inMaildir ? parentClass(folders) : folders;
}

std::vector<Root> describeRoots(std::span<const InputRoot> paths, std::span<const InputFile> files) {
    std::vector<Root> roots;
    roots.reserve(paths.size());
    for (const InputRoot& given : paths) {
        roots.push_back({canonicalPath(given.path)});
    }
    for (const InputFile& file : files) {
        Root& root = roots[file.root];
        root.readable = root.readable && !(file.refusal && file.isRoot);
        root.hasSubfolders = root.hasSubfolders || !classFolders(file).empty();
    }
    return roots;
}

std::string folderClass(const InputFile& file, const Root& root, const Reading& reading) {
    const bool inClassFolder = !root.hasSubfolders && !file.isRoot && !reading.isRecord;
    return tidyClassName(toNfc(toValidUtf8(inClassFolder ? shortClassName(root.source) : classFolders(file))));
}

} // namespace

std::vector<std::string> ExampleReader::readPaths(std::span<const InputRoot> paths, const std::string& archive) {
    const std::vector<InputFile> files = findInputFiles(paths, *control_, archive).files;
    const std::vector<Root> roots = describeRoots(paths, files);
    readInParallel(files, engine_->reader(), Stage::Reading, Dating::Needless, *control_,
                   [&](FilePart part) -> InOrder {
                       const Root& root = roots[part.file->root];
                       std::vector<std::pair<std::uint32_t, StoredExample>> found;
                       std::vector<std::string> classless;
                       for (Reading& reading : part.readings) {
                           Document& document = reading.document;
                           if (reading.refusal) {
                               continue;
                           }
                           if (document.labels.empty()) {
                               document.labels = {folderClass(*part.file, root, reading)};
                           }
                           if (document.labels[0].empty()) {
                               classless.push_back(reading.id);
                               continue;
                           }
                           found.emplace_back(observe(document),
                                              StoredExample{root.source, reading.id, exampleFingerprint(document),
                                                            document.labels, packContent(document)});
                       }
                       return [this, found = std::move(found), classless = std::move(classless)]() mutable {
                           for (auto& [number, example] : found) {
                               numbers_.push_back(number);
                               examples_.push_back(std::move(example));
                           }
                           for (const std::string& id : classless) {
                               control_->notify({id, {Fault::NoClass}});
                           }
                       };
                   });
    std::vector<std::string> sources;
    for (const Root& root : roots) {
        if (root.readable) { // A folder on an unplugged drive keeps its examples.
            sources.push_back(root.source);
        }
    }
    return sources;
}

void ExampleReader::addStored(std::vector<StoredExample> stored) {
    auto next = stored.begin();
    Progress progress{.stage = Stage::Reading};
    const auto read = [&](StoredExample& example) -> InOrder {
        return [&, number = observe(unpackContent(example.content))] {
            numbers_.push_back(number);
            examples_.push_back(std::move(example));
            progress.share = static_cast<double>(++progress.items) / static_cast<double>(stored.size());
            control_->report(progress);
        };
    };
    runPipeline(
        [&]() -> std::optional<Task> {
            if (next == stored.end()) {
                return std::nullopt;
            }
            StoredExample& example = *next++;
            return Task{example.content.textSize(), [&] { return read(example); }};
        },
        *control_);
}

ExampleList ExampleReader::byNumber() const {
    ExampleList list(examples_.size());
    for (std::size_t index = 0; index < examples_.size(); ++index) {
        list[numbers_[index]] = &examples_[index];
    }
    return list;
}

std::uint32_t ExampleReader::observe(const Document& document) {
    const std::uint32_t number = nextNumber_++;
    if (observer_) {
        observer_(number, document);
    }
    return number;
}

} // namespace perigist
