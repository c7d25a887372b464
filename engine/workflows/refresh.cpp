#include "workflows/refresh.h"

#include "archive/document_reader.h"
#include "archive/job_lock.h"
#include "archive/review_store.h"
#include "archive/selection.h"
#include "workflows/pipeline.h"
#include "workflows/train.h"
#include "workflows/write_pacer.h"

#include <format>
#include <utility>

namespace perigist {
namespace {

/// Reads the stale documents in the order of their keys, through a connection of its own.
class StaleDocuments {
public:
    struct Stale {
        DocumentKey key = 0;
        const Profile* profile = nullptr;
        PackedContent content;
        std::optional<Review> review;
    };

    StaleDocuments(const std::filesystem::path& archive, Profiles stale)
        : database_(archive, Database::IfMissing::Fail), stale_(std::move(stale)) {}

    std::optional<Stale> next() {
        while (nextReady_ == ready_.size()) {
            if (!readMore()) {
                return std::nullopt;
            }
        }
        return std::move(ready_[nextReady_++]);
    }

private:
    bool readMore() {
        constexpr std::size_t mostDocuments = 256;
        constexpr std::size_t mostBytes = 1U << 20U;
        const Transaction transaction(database_, Transaction::Kind::Read);
        const std::vector<ProfiledDocument> documents = documentsAfter(database_, last_, mostDocuments);
        ready_.clear();
        nextReady_ = 0;
        for (std::size_t bytes = 0; const ProfiledDocument& document : documents) {
            last_ = document.key;
            if (const auto found = stale_.find(document.profile); found != stale_.end()) {
                ready_.push_back({document.key, &found->second, readContent(database_, document.key),
                                  ReviewStore(database_).reviewOf(document.key)});
                bytes += ready_.back().content.size();
                if (bytes > mostBytes) {
                    break;
                }
            }
        }
        return !documents.empty();
    }

    Database database_;
    Profiles stale_;
    DocumentKey last_ = 0;
    std::vector<Stale> ready_;
    std::size_t nextReady_ = 0;
};

std::int64_t refreshAll(Database& database, const ArchiveAnalyst& analyst, Profiles stale, std::int64_t total,
                        const JobControl& control) {
    StaleDocuments documents(database.path(), std::move(stale));
    WritePacer pacer(lastDocumentKey(database));
    std::vector<std::pair<DocumentKey, Results>> waiting;
    const auto flush = [&] {
        DocumentStore store(database);
        for (const auto& [key, results] : std::exchange(waiting, {})) {
            store.updateResults(key, results);
        }
        store.commit();
    };
    Progress progress{.stage = Stage::Reclassifying};
    const auto refresh = [&](const StaleDocuments::Stale& document) -> InOrder {
        const std::optional<Document> content = tryUnpackContent(document.content);
        if (!content) {
            return [&control, name = std::format("--key {}", document.key)] {
                control.notify({name, {Fault::DamagedData}, false});
            };
        }
        return [&, key = document.key, bytes = content->text.size(),
                results = analyst.refresh(*content, *document.profile, document.review)]() mutable {
            waiting.emplace_back(key, std::move(results));
            if (pacer.add(1, bytes)) {
                flush();
            }
            progress.share = static_cast<double>(++progress.items) / static_cast<double>(total);
            control.report(progress);
        };
    };
    runPipeline(
        [&]() -> std::optional<Task> {
            std::optional<StaleDocuments::Stale> document = documents.next();
            if (!document) {
                return std::nullopt;
            }
            const std::size_t bytes = document->content.textSize();
            return Task{bytes, [&refresh, document = std::move(*document)] { return refresh(document); }};
        },
        control);
    flush();
    return progress.items;
}

} // namespace

std::int64_t refreshStale(Database& database, const ArchiveAnalyst& analyst, Staleness which,
                          const JobControl& control) {
    const Versions current = analyst.versions();
    DocumentStore store(database);
    store.useTokenVersion(current.tokens);
    store.commit();

    Transaction reading(database, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database);
    Profiles stale = profiles;
    std::erase_if(stale, [&](const auto& entry) {
        const Versions& versions = entry.second.versions;
        return which == Staleness::Any ? versions == current : versions.tokens == current.tokens;
    });
    if (stale.empty()) {
        return 0;
    }
    Tally tally = Selection(database, profiles, {}).tally();
    reading.commit();
    std::erase_if(tally, [&](const auto& entry) { return !stale.contains(entry.first); });
    const std::int64_t refreshed = refreshAll(database, analyst, std::move(stale), totalOf(tally), control);
    removeUnusedProfiles(database);
    return refreshed;
}

std::int64_t reanalyse(const Engine& engine, const std::filesystem::path& archive, const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    const auto lock = lockForJob(database.path(), control);
    retrainIfDue(engine, database, control);
    return refreshStale(database, ArchiveAnalyst(engine, archive, control), Staleness::Any, control);
}

} // namespace perigist
