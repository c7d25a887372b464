#include "workflows/import_plan.h"

#include "text/decoding.h"
#include "text/unicode.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <chrono>

namespace perigist {
namespace {

/// Raise this when a change to a reader should make imports try unchanged files again. The text that is
/// stored for the same bytes stays.
constexpr Hash readerVersion = 1;

/// Stays the same while reading the file again could change nothing.
std::optional<Hash> stampOf(const InputFile& file, const Source& source) {
    if (file.path == standardInput || file.refusal || !isSettled(file)) {
        return std::nullopt;
    }
    ByteWriter settings;
    source.options.write(settings);
    settings.count(source.keepLabels ? 1 : 0);
    return hashBytes(settings.take(),
                     chainHash(chainHash(chainHash(readerVersion, file.size), file.modified), source.id));
}

bool exists(const std::string& path) {
    std::error_code ignored;
    return path == standardInput || std::filesystem::exists(path, ignored);
}

std::map<SourceId, Source> sourcesById(SourceStore& store) {
    std::map<SourceId, Source> sources;
    for (const Source& source : store.all()) {
        sources[source.id] = source;
    }
    return sources;
}

} // namespace

bool isSettled(const InputFile& file) {
    constexpr double coarsestStep = 2e9;
    const std::chrono::duration<double, std::nano> now = std::chrono::system_clock::now().time_since_epoch();
    return std::abs(now.count() - static_cast<double>(file.modified)) > coarsestStep;
}

ImportPlan::ImportPlan(Database& database, const ImportRequest& request)
    : database_(&database), locations_(database), takesOver_(!request.source.empty()) {
    Transaction transaction(database, Transaction::Kind::Write);
    SourceStore store(database);
    sources_ = sourcesById(store);
    const auto sourceNamed = [&](const std::string& name) {
        Source source = store.find(name).value_or(Source{.name = name});
        store.save(source);
        return &sources_.try_emplace(source.id, source).first->second;
    };
    for (const std::string& given : request.paths) {
        const std::string path = canonicalPath(given);
        Source* source = takesOver_ ? sourceNamed(request.source) : sourceOfPath(path);
        if (source == nullptr && exists(path)) {
            source = sourceNamed(path);
        }
        const auto holdsPath = [&](const std::string& root) { return isWithinRoot(path, root); };
        if (source != nullptr && path != standardInput && exists(path) &&
            std::ranges::none_of(source->roots, holdsPath)) {
            source->roots.push_back(path);
        }
        addRoot(path, source, request.changes);
    }
    transaction.commit();
}

ImportPlan::ImportPlan(Database& database, const RescanRequest& request)
    : database_(&database), locations_(database), isRescan_(true), onlySettled_(request.onlySettled) {
    Transaction transaction(database, Transaction::Kind::Write);
    SourceStore store(database);
    sources_ = sourcesById(store);
    std::vector<SourceId> chosen;
    std::ranges::transform(request.sources, std::back_inserter(chosen),
                           [&](const std::string& name) { return store.named(name).id; });
    for (auto& [id, source] : sources_) {
        if (chosen.empty() || std::ranges::contains(chosen, id)) {
            for (const std::string& root : source.roots) {
                addRoot(root, &source, request.changes);
            }
        }
    }
    transaction.commit();
}

/// The one with the innermost root that holds the path.
Source* ImportPlan::sourceOfPath(const std::string& path) {
    Source* found = nullptr;
    std::size_t longest = 0;
    for (auto& [id, source] : sources_) {
        for (const std::string& root : source.roots) {
            if (root.size() > longest && isWithinRoot(path, root)) {
                found = &source;
                longest = root.size();
            }
        }
    }
    return found;
}

void ImportPlan::addRoot(const std::string& path, Source* source, const SourceChanges& changes) {
    roots_.push_back({path, changes.appliedTo(source != nullptr ? source->options : ReadOptions())});
    rootSources_.push_back(source != nullptr ? source->id : 0);
    if (source != nullptr) {
        const auto holder =
            std::ranges::find_if(source->roots, [&](const std::string& root) { return isWithinRoot(path, root); });
        roots_.back().within = holder == source->roots.end() ? "" : *holder;
        source->options = roots_.back().options;
        source->keepLabels = changes.keepLabels.value_or(source->keepLabels);
        SourceStore(*database_).save(*source);
    }
}

void ImportPlan::findFiles(ImportReport& report, const JobControl& control) {
    FoundFiles found = findInputFiles(roots_, control, canonicalPath(database_->path().string()));
    report.skipped += std::ssize(found.skipped);
    absl::flat_hash_set<Hash, KeyIsHash> seen; // Roots may overlap.
    auto file = found.files.begin();
    auto skipped = found.skipped.begin();
    for (std::uint32_t root = 0; root < roots_.size(); ++root) {
        KnownFiles known = locations_.filesWithin(roots_[root].path);
        std::vector<FileId> returned;
        for (; file != found.files.end() && file->root == root; ++file) {
            if (file->isRoot && file->refusal && file->refusal->fault == Fault::MissingPath) {
                reportMissingRoot(file->path, report, control);
                continue;
            }
            const auto node = known.extract(file->path);
            if (node && node.mapped().offline) {
                returned.push_back(node.mapped().id);
            }
            if (seen.insert(hashBytes(file->path)).second) {
                planFile(std::move(*file), node ? node.mapped() : KnownFile(), report, control);
            }
        }
        std::vector<std::string> leftOut;
        for (; skipped != found.skipped.end() && skipped->root == root; ++skipped) {
            leftOut.push_back(skipped->path);
        }
        Transaction transaction(*database_, Transaction::Kind::Write);
        for (const FileId id : returned) {
            locations_.setOffline(id, false);
        }
        noteMissing(known);
        SourceStore(*database_).setSkipped(rootSources_[root], roots_[root].path, leftOut);
        transaction.commit();
    }
    for (std::size_t index = 0; index < inputs_.size(); ++index) {
        planned_[index].input = &inputs_[index];
    }
}

/// A path that the user has just given is refused; one that a source remembers is only offline.
void ImportPlan::reportMissingRoot(const std::string& path, ImportReport& report, const JobControl& control) const {
    report.refused += isRescan_ ? 0 : 1;
    control.notify({toValidUtf8(path), {isRescan_ ? Fault::SourceOffline : Fault::MissingPath}, !isRescan_});
}

void ImportPlan::planFile(InputFile file, KnownFile known, ImportReport& report, const JobControl& control) {
    if (onlySettled_ && !isSettled(file)) {
        return;
    }
    // A file stays with the source that first brought it, or its records would come in a second time.
    known.source = known.source != 0 && !takesOver_ ? known.source : rootSources_[file.root];
    const auto source = sources_.find(known.source);
    const bool hasSource = source != sources_.end();
    const std::optional<Hash> stamp = hasSource ? stampOf(file, source->second) : std::nullopt;
    if (stamp && stamp == known.stamp) {
        report.unchanged += known.documents;
        for (const Notice& notice : known.hasNotices ? locations_.noticesOf(known.id) : std::vector<Notice>()) {
            report.refused += notice.refused ? 1 : 0;
            control.notify(notice);
        }
        return;
    }
    if (known.id == 0) {
        const std::string_view path = file.fromRootFolder();
        known.folder = toNfc(toValidUtf8(path.substr(0, path.rfind('/'))));
    }
    const bool sameBytes = known.stamp && known.size == file.size && known.modified == file.modified && stamp;
    known.size = file.size;
    known.modified = file.modified;
    known.stamp = stamp;
    known.documents = 0;
    known.offline = false;
    file.options = hasSource ? &source->second.options : file.options;
    planned_.push_back({nullptr, std::move(known), hasSource && source->second.keepLabels,
                        hasSource && !takesOver_ && source->second.roots.size() == 1, sameBytes});
    inputs_.push_back(std::move(file));
}

void ImportPlan::noteMissing(const KnownFiles& missing) {
    for (const auto& [path, known] : missing) {
        if (exists(path)) { // A new pattern skips it, or it is a folder that could not be read before.
            if (known.hasNotices) {
                locations_.clearNotices(known.id);
                KnownFile unread = known;
                unread.stamp.reset();
                locations_.saveFile(path, unread);
            }
            continue;
        }
        missing_.insert({{known.size, known.modified}, known.id});
        if (!known.offline) {
            locations_.setOffline(known.id, true);
        }
    }
}

std::vector<FileId> ImportPlan::missingFilesLike(const InputFile& input, std::size_t most) const {
    std::vector<FileId> files;
    for (const std::int64_t time : {input.modified, std::numeric_limits<std::int64_t>::min()}) {
        for (auto one = missing_.lower_bound({input.size, time});
             one != missing_.end() && one->first.first == input.size && files.size() < most; ++one) {
            files.push_back(one->second);
        }
    }
    return files;
}

std::int64_t ImportPlan::countOffline() const {
    std::int64_t offline = 0;
    for (const InputRoot& root : roots_) {
        offline += LocationStore(*database_).countOfflineWithin(root.path);
    }
    return offline;
}

} // namespace perigist
