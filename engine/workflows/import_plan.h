#pragma once

#include "archive/location_store.h"
#include "formats/input_file.h"
#include "workflows/import.h"

namespace perigist {

/// A file that an import will read.
struct PlannedFile {
    const InputFile* input = nullptr;
    KnownFile known; ///< With the source and stamp that it is to get. A path that is in no source has none.
    bool keepLabels = false;
    bool mayMixExports = false;      ///< Nothing that the user did says that its source has only one system's.
    bool onlyOptionsChanged = false; ///< Since it was last read.
};

/// What one import is to read: it settles the sources, looks through their folders, and notes what is unchanged,
/// skipped or gone.
class ImportPlan {
public:
    ImportPlan(Database& database, const ImportRequest& request);
    ImportPlan(Database& database, const RescanRequest& request);
    ImportPlan(const ImportPlan&) = delete;
    ImportPlan& operator=(const ImportPlan&) = delete;

    /// Counts the documents of unchanged files, and repeats their notices.
    void findFiles(ImportReport& report, const JobControl& control);

    [[nodiscard]] bool isRescan() const { return isRescan_; }
    [[nodiscard]] std::span<const InputFile> inputs() const { return inputs_; }
    [[nodiscard]] const PlannedFile& planOf(const InputFile& input) const { return planned_[&input - inputs_.data()]; }
    /// Of each root; 0 for one that is missing and new.
    [[nodiscard]] const std::vector<SourceId>& rootSources() const { return rootSources_; }
    /// Known files that are gone and had this one's size; those with its time too come first.
    [[nodiscard]] std::vector<FileId> missingFilesLike(const InputFile& input, std::size_t most) const;
    /// How many known files below the roots are gone.
    [[nodiscard]] std::int64_t countOffline() const;

private:
    using KnownFiles = absl::flat_hash_map<std::string, KnownFile>;

    [[nodiscard]] Source* sourceOfPath(const std::string& path);
    void addRoot(const std::string& path, Source* source, const SourceChanges& changes);
    void reportMissingRoot(const std::string& path, ImportReport& report, const JobControl& control) const;
    void planFile(InputFile file, KnownFile known, ImportReport& report, const JobControl& control);
    void noteMissing(const KnownFiles& missing);

    Database* database_;
    LocationStore locations_;
    bool isRescan_ = false;
    bool onlySettled_ = false;
    bool takesOver_ = false; ///< The user named the source, so it gets even the files that another has.
    std::map<SourceId, Source> sources_;
    std::vector<InputRoot> roots_;
    std::vector<SourceId> rootSources_;
    std::vector<InputFile> inputs_;
    std::vector<PlannedFile> planned_;
    std::multimap<std::pair<std::uint64_t, std::int64_t>, FileId> missing_; ///< By size and time.
};

/// Some file systems count time in steps of two seconds, so a fresher file could change again unnoticed.
[[nodiscard]] bool isSettled(const InputFile& file);

} // namespace perigist
