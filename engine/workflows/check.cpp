#include "workflows/check.h"

#include "archive/audit.h"
#include "archive/classifier_store.h"
#include "archive/document_reader.h"
#include "archive/document_store.h"
#include "archive/job_lock.h"
#include "archive/review_store.h"
#include "archive/selection.h"
#include "workflows/pipeline.h"
#include "workflows/refresh.h"
#include "workflows/train.h"
#include <format>

namespace perigist {
namespace {

struct Audit {
    std::vector<Problem> problems;
    std::vector<DocumentKey> wrongDocuments;

    void note(Fault fault, std::int64_t count) {
        if (count > 0) {
            problems.push_back({fault, {std::to_string(count)}});
        }
    }
    [[nodiscard]] bool has(Fault fault) const { return std::ranges::contains(problems, fault, &Problem::fault); }
};

void auditDocuments(Database& database, Audit& audit, const JobControl& control) {
    const auto total = static_cast<double>(std::max<std::int64_t>(countAll(database), 1));
    constexpr std::int64_t mostNamed = 20;
    std::int64_t lost = 0;
    std::string lostKeys;
    auto indexed = readIndexChecksums(database);
    AuditReader reader(database);
    const bool isComparable = isSearchIndexCurrent(database);
    std::int64_t misindexed = 0;
    Progress progress{.stage = Stage::Checking};
    const auto tally = [&](DocumentKey key, const AuditedDocument::Finding& finding) {
        Hash checksum = 0;
        if (indexed) {
            const auto entry = indexed->extract(key);
            checksum = entry ? entry.mapped() : 0;
        }
        if (finding.textLost && ++lost <= mostNamed) {
            lostKeys += std::format("{}--key {}", lostKeys.empty() ? "" : " ", key);
        }
        const bool differs = !finding.indexChecksum || (isComparable && checksum != finding.indexChecksum);
        misindexed += !finding.textLost && differs ? 1 : 0;
        if (finding.resultsWrong) {
            audit.wrongDocuments.push_back(key);
        }
        progress.share = std::min(static_cast<double>(++progress.items) / total, 1.0);
        control.report(progress);
    };
    runPipeline(
        [&]() -> std::optional<Task> {
            std::optional<AuditedDocument> next = reader.next();
            if (!next) {
                return std::nullopt;
            }
            const std::size_t bytes = 2 * next->content.size();
            return Task{bytes, [&tally, document = std::move(*next)]() -> InOrder {
                            return [&tally, key = document.key, finding = document.examine()] { tally(key, finding); };
                        }};
        },
        control);
    if (lost += countLostExamples(database); lost > 0) {
        audit.problems.push_back(
            {Fault::LostTexts, {lostKeys.empty() ? std::to_string(lost) : std::format("{} ({})", lost, lostKeys)}});
    }
    audit.note(Fault::WrongResults, std::ssize(audit.wrongDocuments));
    audit.note(Fault::WrongIndex, misindexed + (indexed ? std::ssize(*indexed) : 0));
}

Audit auditOf(const std::filesystem::path& archive, const JobControl& control) {
    Audit audit;
    try {
        Database database(archive, Database::IfMissing::Fail);
        database.stopWith(control.stop);
        const Transaction transaction(database, Transaction::Kind::Read);
        control.report({Stage::Checking});
        audit.problems = auditTables(database);
        audit.note(Fault::WrongCounts, countWrongDrawers(database));
        audit.note(Fault::DamagedModel, ClassifierStore(database).isModelWhole() ? 0 : 1);
        auditDocuments(database, audit, control);
    } catch (const Error& error) {
        if (error.fault() != Fault::ArchiveDamaged && error.fault() != Fault::DamagedData) {
            throw;
        }
        audit.problems.push_back(error.problem());
    }
    return audit;
}

/// The caller holds the job lock, or has the archive to itself.
void rebuild(const Engine& shipped, const std::filesystem::path& archive, const Audit& audit,
             const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    {
        DocumentStore documents(database);
        documents.resetDerived();
        for (const DocumentKey key : audit.wrongDocuments) {
            documents.chooseDate(key, readChosenDate(database, key));
            ReviewStore(database).checkStaleness(key);
        }
        if (audit.has(Fault::DamagedModel)) {
            ClassifierStore(database).distrustModel();
        }
        documents.commit();
    }
    const std::shared_ptr<const Engine> engine = shipped.of(archive);
    retrainIfDue(*engine, database, control);
    refreshStale(database, ArchiveAnalyst(*engine, archive, control), Staleness::Any, control);
}

} // namespace

CheckReport checkArchive(const std::filesystem::path& archive, const JobControl& control) {
    return {auditOf(archive, control).problems};
}

CheckReport repairArchive(const Engine& shipped, const std::filesystem::path& archive, const JobControl& control) {
    const Audit before = auditOf(archive, control);
    if (before.problems.empty() || before.has(Fault::LostTexts) || before.has(Fault::ArchiveDamaged)) {
        return {before.problems};
    }
    {
        const auto lock = lockForJob(archive, control);
        rebuild(shipped, archive, before, control);
    }
    const Audit after = auditOf(archive, control);
    CheckReport report{after.problems, before.problems};
    std::erase_if(report.repaired, [&](const Problem& problem) { return after.has(problem.fault); });
    return report;
}

void rebuildArchive(const Engine& shipped, const std::filesystem::path& archive, const JobControl& control) {
    rebuild(shipped, archive, {}, control);
}

} // namespace perigist
