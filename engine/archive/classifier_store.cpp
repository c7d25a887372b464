#include "archive/classifier_store.h"

#include "archive/packing.h"
#include "classify/grader.h"
#include "classify/methods.h"

#include <cmath>

namespace perigist {
namespace {

constexpr float leastGradeSteps = 10'000;

} // namespace

Hash modelVersionOf(const std::string& method, std::span<const ModelPart> parts, std::string_view grader) {
    Hash version = hashBytes(grader, hashBytes(method));
    for (const ModelPart& part : parts) {
        version = hashBytes(part.bytes, chainHash(version, part.number));
    }
    return version;
}

TrainingSettings ClassifierStore::settings() {
    const TrainingSettings usual;
    return {text("method").value_or(usual.method), static_cast<int>(number("ngrams").value_or(usual.ngrams)),
            text("garbage class").value_or(""), unpackNames(text("banned phrases").value_or(""))};
}

void ClassifierStore::saveSettings(const TrainingSettings& settings) {
    database_->execute(
        "REPLACE INTO settings VALUES('method', ?), ('ngrams', ?), ('garbage class', ?), ('banned phrases', ?)",
        {settings.method, settings.ngrams, settings.garbageClass, packNames(settings.bannedPhrases)});
}

float ClassifierStore::leastGrade() {
    const std::optional<std::int64_t> steps = number("least grade");
    return steps ? static_cast<float>(*steps) / leastGradeSteps : usualLeastGrade;
}

void ClassifierStore::saveLeastGrade(float grade) {
    database_->execute("REPLACE INTO settings VALUES('least grade', ?)", {std::lround(grade * leastGradeSteps)});
}

std::optional<ModelInfo> ClassifierStore::model() {
    const std::optional<std::int64_t> version = number("model version");
    if (!version) {
        return std::nullopt;
    }
    return ModelInfo{static_cast<Hash>(*version), static_cast<Hash>(number("model analysis").value_or(0)),
                     text("model recipe").value_or("")};
}

std::string ClassifierStore::part(std::uint32_t number) {
    Rows rows = database_->query("SELECT bytes FROM classifier_parts WHERE number = ?", {number});
    return rows.next() ? rows.text(0) : std::string();
}

void ClassifierStore::replaceModel(const ModelInfo& info, std::span<const ModelPart> parts, const std::string& grader) {
    removeModel();
    database_->execute("INSERT INTO settings VALUES('model version', ?), ('model analysis', ?), ('model recipe', ?)",
                       {info.version, info.analysis, info.recipe});
    for (const ModelPart& part : parts) {
        database_->execute("INSERT INTO classifier_parts VALUES(?, ?)", {part.number, Blob{part.bytes}});
    }
    saveGrader(info.version, grader);
}

void ClassifierStore::removeModel() {
    database_->execute("DELETE FROM settings WHERE name GLOB 'model *'");
    database_->execute("DELETE FROM classifier_parts");
    database_->execute("DELETE FROM graders");
}

bool ClassifierStore::isModelWhole() {
    try {
        static_cast<void>(verdicts());
        for (Rows rows = database_->query("SELECT bytes FROM graders"); rows.next();) {
            static_cast<void>(Grader::unpack(rows.bytes(0)));
        }
    } catch (const Error& error) {
        if (error.fault() != Fault::DamagedData) {
            throw;
        }
        return false;
    }
    std::vector<ModelPart> parts;
    for (Rows rows = database_->query("SELECT number, bytes FROM classifier_parts ORDER BY 1"); rows.next();) {
        parts.push_back({rows.number<std::uint32_t>(0), rows.text(1)});
    }
    const std::optional<ModelInfo> info = model();
    return !info || info->version == modelVersionOf(settings().method, parts, grader(info->version).value_or(""));
}

void ClassifierStore::distrustModel() {
    removeVerdicts();
    database_->execute("UPDATE settings SET value = 0 WHERE name = 'model analysis'");
}

Hash ClassifierStore::amendedVersion() {
    const std::optional<ModelInfo> info = model();
    if (!info) {
        return 0;
    }
    Hash version = info->version;
    if (methodOf(settings()).amend != nullptr) {
        for (Rows rows =
                 database_->query("SELECT fingerprint, labels FROM lessons WHERE labels IS NOT learned ORDER BY 1");
             rows.next();) {
            version = hashBytes(rows.bytes(1), chainHash(version, rows.number<Hash>(0) + (rows.isNull(1) ? 1 : 0)));
        }
    }
    return version;
}

Hash ClassifierStore::version() {
    return hashBytes(packNames(settings().bannedPhrases),
                     chainHash(amendedVersion(), std::lround(leastGrade() * leastGradeSteps)));
}

std::optional<std::string> ClassifierStore::grader(Hash version) {
    Rows rows = database_->query("SELECT bytes FROM graders WHERE version = ?", {version});
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

void ClassifierStore::saveGrader(Hash version, const std::string& grader) {
    database_->execute(
        "DELETE FROM graders WHERE version != (SELECT value FROM settings WHERE name = 'model version')");
    database_->execute("REPLACE INTO graders VALUES(?, ?)", {version, Blob{grader}});
}

std::optional<StoredVerdicts> ClassifierStore::verdicts() {
    Rows rows = database_->query("SELECT model, bytes FROM verdicts");
    return rows.next() ? std::optional(StoredVerdicts{rows.number<Hash>(0), unpackVerdicts(rows.bytes(1))})
                       : std::nullopt;
}

void ClassifierStore::removeVerdicts() {
    database_->execute("DELETE FROM verdicts");
}

void ClassifierStore::saveVerdicts(const StoredVerdicts& verdicts) {
    removeVerdicts();
    database_->execute("INSERT INTO verdicts VALUES(?, ?)", {verdicts.model, Blob{packVerdicts(verdicts.verdicts)}});
}

std::optional<std::string> ClassifierStore::text(const std::string& name) {
    Rows rows = database_->query("SELECT value FROM settings WHERE name = ?", {name});
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

std::optional<std::int64_t> ClassifierStore::number(const std::string& name) {
    Rows rows = database_->query("SELECT value FROM settings WHERE name = ?", {name});
    return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

} // namespace perigist
