#pragma once

#include "archive/database.h"
#include "archive/packing.h"
#include "archive/schema.h"
#include "core/class_name.h"

#include <optional>

namespace perigist {

using Labels = std::vector<std::string>;

struct StoredExample {
    std::string source; ///< The path that was given to training. Empty for a lesson.
    std::string name;
    Hash fingerprint = 0;
    Labels labels;
    PackedContent content;
    bool isLesson = false;
};

/// Of all that the n-grams of a text depend on. Examples with the same one are one example.
[[nodiscard]] Hash exampleFingerprint(const Document& document);

/// A text that the user has labelled. Its labels replace those that the same text has as an example.
struct Lesson {
    Hash fingerprint = 0;
    std::optional<Labels> labels;  ///< Nothing once it has been taken back.
    std::optional<Labels> learned; ///< What they were when the stored model was built.
};

struct ExampleSource {
    std::string path;
    std::int64_t examples = 0;

    bool operator==(const ExampleSource&) const = default;
};

/// The examples, and the user's lessons and edits of classes. Writing needs a transaction around it.
class ExampleStore {
public:
    explicit ExampleStore(Database& database) : database_(&database) {}

    [[nodiscard]] std::vector<ExampleSource> sources();
    /// With the lessons that stand.
    [[nodiscard]] std::vector<StoredExample> allExcept(const std::vector<std::string>& sources);
    /// The same without sources, names and contents, which is much quicker.
    [[nodiscard]] std::vector<StoredExample> allLabels();
    /// An example or a lesson. Throws DocumentGone.
    [[nodiscard]] StoredExample withFingerprint(Hash fingerprint);
    [[nodiscard]] std::vector<Hash> fingerprintsNamed(const std::string& name);
    void add(const StoredExample& example);
    [[nodiscard]] std::vector<Hash> fingerprintsFrom(const std::string& source);
    void removeExamples(const std::string& source);

    /// Those that the stored model was not built with.
    [[nodiscard]] std::vector<Lesson> pendingLessons();
    /// Keeps the text, without labels if it is new.
    void keepForLesson(const StoredExample& text);
    /// Without labels, an example has its folder's again.
    void refile(Hash fingerprint, const std::optional<Labels>& labels);
    /// Gives a lesson the labels of all its corrected documents, or else those that it was refiled with.
    void settleLesson(Hash fingerprint);
    /// The lessons that are only refiled examples.
    [[nodiscard]] std::vector<Hash> refiledExamples();
    /// Takes back the refiling of examples that the archive no longer has.
    void dropStrayRefilings();
    /// Records that the model was built with these lessons and no others.
    void markLearned(const std::vector<const StoredExample*>& lessons);
    /// Drops the texts that neither the model nor an undo needs.
    void dropSpentLessons();

    /// What the user did to the classes of a source, in order; with no source, to those of imported records.
    [[nodiscard]] std::vector<ClassEdit> editsOf(const std::string& source);
    void forgetEdits(const std::string& source);

private:
    Database* database_;
};

/// Rewrites every list of classes in the archive: examples, lessons, chosen labels, counts and the undo log.
void applyClassEdit(Database& database, const ClassEdit& edit);

} // namespace perigist
