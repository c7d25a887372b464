#include "archive/training_store.h"

#include <algorithm>

namespace perigist {

std::vector<StoredExample> TrainingStore::examplesExcept(const std::vector<std::string>& sources) {
    std::vector<StoredExample> examples;
    for (Rows rows = database_->query("SELECT source, name, fingerprint, labels, title, text, outline FROM examples");
         rows.next();) {
        if (std::ranges::count(sources, rows.bytes(0)) == 0) {
            examples.push_back({rows.text(0),
                                rows.text(1),
                                rows.number<Hash>(2),
                                unpackNames(rows.bytes(3)),
                                {rows.text(4), rows.text(5), rows.text(6)}});
        }
    }
    return examples;
}

void TrainingStore::removeExamples(const std::string& source) {
    database_->execute("DELETE FROM examples WHERE source = ?", {source});
}

void TrainingStore::addExample(const StoredExample& example) {
    const PackedContent& content = example.content;
    database_->execute("INSERT INTO examples VALUES(NULL, ?, ?, ?, ?, ?, ?, ?)",
                       {example.source, example.name, example.fingerprint, packNames(example.labels), content.title,
                        Blob{content.text}, Blob{content.outline}});
}

std::optional<ClassifierInfo> TrainingStore::classifierInfo() {
    const std::string method = setting("method");
    if (method.empty()) {
        return std::nullopt;
    }
    return ClassifierInfo{
        {method, static_cast<int>(database_->number("SELECT value FROM settings WHERE name = 'ngrams'")),
         setting("garbage class")},
        static_cast<Hash>(database_->number("SELECT value FROM settings WHERE name = 'classifier version'"))};
}

std::string TrainingStore::classifierPart(std::uint32_t number) {
    Rows rows = database_->query("SELECT bytes FROM classifier_parts WHERE number = ?", {number});
    return rows.next() ? rows.text(0) : std::string();
}

void TrainingStore::replaceClassifier(const ClassifierInfo& info, std::span<const ModelPart> parts) {
    database_->execute(
        "REPLACE INTO settings VALUES('method', ?), ('ngrams', ?), ('garbage class', ?), ('classifier version', ?)",
        {info.settings.method, info.settings.ngrams, info.settings.garbageClass, info.version});
    database_->execute("DELETE FROM classifier_parts");
    for (const ModelPart& part : parts) {
        database_->execute("INSERT INTO classifier_parts VALUES(?, ?)", {part.number, Blob{part.bytes}});
    }
}

std::string TrainingStore::setting(const std::string& name) {
    Rows rows = database_->query("SELECT value FROM settings WHERE name = ?", {name});
    return rows.next() ? rows.text(0) : std::string();
}

} // namespace perigist
