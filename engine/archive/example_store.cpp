#include "archive/example_store.h"

#include "archive/classifier_store.h"

#include <algorithm>
#include <format>
#include <set>

namespace perigist {
namespace {

StoredExample exampleIn(const Rows& row) {
    return {row.text(0),
            row.text(1),
            row.number<Hash>(2),
            unpackNames(row.bytes(3)),
            {row.text(4), row.text(5), row.text(6)},
            row.isNull(0)};
}

std::optional<Labels> labelsIn(const Rows& row, int column) {
    return row.isNull(column) ? std::nullopt : std::optional(unpackNames(row.bytes(column)));
}

std::vector<Hash> fingerprintsIn(Rows rows) {
    std::vector<Hash> fingerprints;
    while (rows.next()) {
        fingerprints.push_back(rows.number<Hash>(0));
    }
    return fingerprints;
}

/// A list that loses its last class becomes `emptied`, which is SQL.
void editColumn(Database& database, const ClassEdit& edit, std::string_view table, std::string_view column,
                std::string_view emptied) {
    std::vector<std::pair<std::int64_t, std::string>> changed;
    const std::array<Value, 1> values{edit.from};
    for (Rows rows =
             database.queryOnce(std::format("SELECT rowid, {1} FROM {0} WHERE instr({1}, ?)", table, column), values);
         rows.next();) {
        if (std::string labels = packNames(edit.appliedTo(unpackNames(rows.bytes(1)))); labels != rows.bytes(1)) {
            changed.emplace_back(rows.number(0), std::move(labels));
        }
    }
    const std::string update =
        std::format("UPDATE {} SET {} = iif(?1 = '', {}, ?1) WHERE rowid = ?2", table, column, emptied);
    for (const auto& [row, labels] : changed) {
        database.execute(update, {labels, row});
    }
}

} // namespace

Hash exampleFingerprint(const Document& document) {
    Hash hash = hashBytes(document.text, hashBytes(document.title));
    for (const Block& block : document.blocks) {
        hash = chainHash(chainHash(hash, block.range.begin), static_cast<Hash>(block.kind));
    }
    return hash;
}

std::vector<ExampleSource> ExampleStore::sources() {
    std::vector<ExampleSource> sources;
    for (Rows rows = database_->query("SELECT source, count(*) FROM examples GROUP BY 1"); rows.next();) {
        sources.push_back({rows.text(0), rows.number(1)});
    }
    return sources;
}

std::vector<StoredExample> ExampleStore::allExcept(const std::vector<std::string>& sources) {
    std::vector<StoredExample> examples;
    for (Rows rows = database_->query(
             "SELECT source, name, fingerprint, labels, title, text, outline FROM examples UNION ALL "
             "SELECT NULL, name, fingerprint, labels, title, text, outline FROM lessons WHERE labels NOT NULL");
         rows.next();) {
        if (!std::ranges::contains(sources, rows.bytes(0))) {
            examples.push_back(exampleIn(rows));
        }
    }
    return examples;
}

std::vector<StoredExample> ExampleStore::allLabels() {
    std::vector<StoredExample> examples;
    for (Rows rows = database_->query("SELECT 0, fingerprint, labels FROM examples UNION ALL "
                                      "SELECT 1, fingerprint, labels FROM lessons WHERE labels NOT NULL");
         rows.next();) {
        examples.push_back({.fingerprint = rows.number<Hash>(1),
                            .labels = unpackNames(rows.bytes(2)),
                            .isLesson = rows.number(0) != 0});
    }
    return examples;
}

StoredExample ExampleStore::withFingerprint(Hash fingerprint) {
    Rows rows = database_->query(
        "SELECT source, name, fingerprint, labels, title, text, outline FROM examples WHERE fingerprint = ?1 UNION ALL "
        "SELECT NULL, name, fingerprint, labels, title, text, outline FROM lessons WHERE fingerprint = ?1",
        {fingerprint});
    if (!rows.next()) {
        throw Error(Fault::DocumentGone);
    }
    return exampleIn(rows);
}

std::vector<Hash> ExampleStore::fingerprintsNamed(const std::string& name) {
    return fingerprintsIn(database_->query("SELECT DISTINCT fingerprint FROM examples WHERE name = ?", {name}));
}

void ExampleStore::add(const StoredExample& example) {
    const PackedContent& content = example.content;
    database_->execute("INSERT INTO examples VALUES(NULL, ?, ?, ?, ?, ?, ?, ?)",
                       {example.source, example.name, example.fingerprint, packNames(example.labels), content.title,
                        Blob{content.text}, Blob{content.outline}});
}

void ExampleStore::removeExamples(const std::string& source) {
    database_->execute("DELETE FROM examples WHERE source = ?", {source});
}

std::vector<Hash> ExampleStore::fingerprintsFrom(const std::string& source) {
    return fingerprintsIn(database_->query("SELECT fingerprint FROM examples WHERE source = ?", {source}));
}

std::vector<Lesson> ExampleStore::pendingLessons() {
    std::vector<Lesson> lessons;
    for (Rows rows = database_->query("SELECT fingerprint, labels, learned FROM lessons WHERE labels IS NOT learned");
         rows.next();) {
        lessons.push_back({rows.number<Hash>(0), labelsIn(rows, 1), labelsIn(rows, 2)});
    }
    return lessons;
}

void ExampleStore::keepForLesson(const StoredExample& text) {
    const PackedContent& content = text.content;
    database_->execute("INSERT OR IGNORE INTO lessons VALUES(?, NULL, NULL, NULL, ?, ?, ?, ?)",
                       {text.fingerprint, text.name, content.title, Blob{content.text}, Blob{content.outline}});
}

void ExampleStore::refile(Hash fingerprint, const std::optional<Labels>& labels) {
    const std::string packed = packNames(labels.value_or(Labels()));
    database_->execute("UPDATE lessons SET refiled = ? WHERE fingerprint = ?",
                       {labels ? Value(packed) : nullptr, fingerprint});
    settleLesson(fingerprint);
}

void ExampleStore::settleLesson(Hash fingerprint) {
    std::set<std::string> labels;
    bool hasDocuments = false;
    for (Rows rows = database_->query("SELECT DISTINCT labels FROM chosen_labels WHERE lesson = ?", {fingerprint});
         rows.next();) {
        std::ranges::move(unpackNames(rows.bytes(0)), std::inserter(labels, labels.end()));
        hasDocuments = true;
    }
    // Where there is a garbage class, a document that belongs in no class is an example of it.
    const std::string packed = labels.empty() ? ClassifierStore(*database_).settings().garbageClass
                                              : packNames({labels.begin(), labels.end()});
    database_->execute("UPDATE lessons SET labels = coalesce(?, refiled) WHERE fingerprint = ?",
                       {hasDocuments ? Value(packed) : nullptr, fingerprint});
}

std::vector<Hash> ExampleStore::refiledExamples() {
    return fingerprintsIn(database_->query("SELECT fingerprint FROM lessons WHERE refiled NOT NULL AND NOT EXISTS "
                                           "(SELECT 1 FROM chosen_labels WHERE lesson = fingerprint)"));
}

void ExampleStore::dropStrayRefilings() {
    for (const Hash stray : fingerprintsIn(
             database_->query("SELECT fingerprint FROM lessons WHERE refiled NOT NULL AND fingerprint NOT IN (SELECT "
                              "fingerprint FROM examples) UNION SELECT lesson FROM corrections WHERE document IS NULL "
                              "AND lesson NOT IN (SELECT fingerprint FROM examples)"))) {
        database_->execute("DELETE FROM corrections WHERE document IS NULL AND lesson = ?", {stray});
        refile(stray, std::nullopt);
    }
}

void ExampleStore::markLearned(const std::vector<const StoredExample*>& lessons) {
    database_->execute("UPDATE lessons SET learned = NULL WHERE learned NOT NULL");
    for (const StoredExample* lesson : lessons) {
        database_->execute("UPDATE lessons SET learned = ? WHERE fingerprint = ?",
                           {packNames(lesson->labels), lesson->fingerprint});
    }
}

void ExampleStore::dropSpentLessons() {
    database_->execute("DELETE FROM lessons WHERE labels IS NULL AND learned IS NULL AND fingerprint NOT IN "
                       "(SELECT lesson FROM corrections WHERE lesson NOT NULL)");
}

std::vector<ClassEdit> ExampleStore::editsOf(const std::string& source) {
    std::vector<ClassEdit> edits;
    for (Rows rows = database_->query("SELECT old_name, new_name, merges FROM class_edits WHERE source = ? ORDER BY id",
                                      {source});
         rows.next();) {
        edits.push_back({rows.text(0), rows.text(1), rows.number(2) != 0});
    }
    return edits;
}

void ExampleStore::forgetEdits(const std::string& source) {
    database_->execute("DELETE FROM class_edits WHERE source = ?", {source});
}

void applyClassEdit(Database& database, const ClassEdit& edit) {
    database.execute("INSERT INTO class_edits SELECT NULL, source, ?1, ?2, ?3 FROM (SELECT source FROM examples UNION "
                     "SELECT '' WHERE ?2 != '')",
                     {edit.from, edit.to, edit.merges});
    editColumn(database, edit, "examples", "labels", "''");
    database.execute("DELETE FROM examples WHERE labels = ''");
    editColumn(database, edit, "lessons", "labels", "NULL");
    editColumn(database, edit, "lessons", "refiled", "NULL");
    editColumn(database, edit, "corrections", "labels", "NULL");
    // A document whose chosen class is gone is left to the classifier again. No name holds a tab.
    editColumn(database, edit, "chosen_labels", "labels", "char(9)");
    database.execute("DELETE FROM chosen_labels WHERE labels = char(9)");
    editColumn(database, edit, "profiles", "labels", "''");
}

} // namespace perigist
