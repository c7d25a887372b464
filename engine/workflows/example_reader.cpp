#include "workflows/example_reader.h"

#include "core/class_name.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "workflows/pipeline.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <set>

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
    readInParallel(files, engine_->reader(), Stage::Reading, *control_, [&](FilePart part) -> InOrder {
        const Root& root = roots[part.file->root];
        std::vector<Numbered> found;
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
            found.push_back({observe(document),
                             {root.source, reading.id, hashBytes(document.text, hashBytes(document.title)),
                              document.labels, packContent(document)}});
        }
        return [this, found = std::move(found), classless = std::move(classless)]() mutable {
            std::ranges::move(found, std::back_inserter(examples_));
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
            examples_.push_back({number, std::move(example)});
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

TrainingSet ExampleReader::trainingSet() const {
    std::set<std::string> names;
    for (const Numbered& one : examples_) {
        names.insert(one.example.labels.begin(), one.example.labels.end());
    }
    if (names.empty()) {
        throw Error(Fault::NoExamples);
    }
    if (names.size() > mostClasses) {
        throw Error(Fault::TooManyClasses, {std::to_string(names.size()), std::to_string(mostClasses)});
    }
    TrainingSet set{.classNames = {names.begin(), names.end()}, .examples = std::vector<LabelledExample>(nextNumber_)};
    std::vector<const PackedContent*> contents(set.examples.size());
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> firstWith;
    for (const auto& [number, example] : examples_) {
        contents[number] = &example.content;
        LabelledExample& first = set.examples[firstWith.try_emplace(example.fingerprint, number).first->second];
        first.fingerprint = example.fingerprint;
        for (const std::string& label : example.labels) {
            const auto id =
                static_cast<ClassId>(std::ranges::lower_bound(set.classNames, label) - set.classNames.begin());
            if (std::ranges::count(first.classes, id) == 0) {
                first.classes.push_back(id);
            }
        }
    }
    set.revisit = [this, contents = std::move(contents)](std::uint32_t number, const auto& visitor) {
        const Document document = unpackContent(*contents[number]);
        visitor(engine_->analyze(document));
    };
    return set;
}

std::uint32_t ExampleReader::observe(const Document& document) {
    const std::uint32_t number = nextNumber_++;
    trainer_->observe(number, engine_->analyze(document));
    return number;
}

} // namespace perigist
