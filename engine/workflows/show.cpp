#include "workflows/show.h"

#include "archive/review_store.h"
#include "archive/selection.h"
#include "workflows/similar.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

namespace perigist {

void forEachDocument(Database& database, std::span<const DocumentKey> keys, const JobControl& control,
                     const std::function<InOrder(StoredDocument)>& work) {
    auto key = keys.begin();
    runPipeline(
        [&]() -> std::optional<Task> {
            if (key == keys.end()) {
                return std::nullopt;
            }
            const Transaction transaction(database, Transaction::Kind::Read);
            StoredDocument stored = readDocument(database, *key++);
            const std::size_t bytes = stored.document.text.size();
            return Task{bytes, [&work, stored = std::move(stored)]() mutable { return work(std::move(stored)); }};
        },
        control);
}

QuotedSummary quoteStored(const StoredDocument& stored, const AnalyzedText& text) {
    const bool reviewed = stored.review && stored.header.review != ReviewState::Stale;
    return quote(stored.summary, text, reviewed ? Budget().words : usualSummaryWords);
}

void showDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                   const JobControl& control, const std::function<void(const ShownDocument&)>& visit) {
    Database database(archive, Database::IfMissing::Fail);
    tbb::enumerable_thread_specific<std::unique_ptr<Database>> connections(
        [&] { return std::make_unique<Database>(archive, Database::IfMissing::Fail); });
    forEachDocument(database, keysMatching(database, filter), control, [&](StoredDocument stored) -> InOrder {
        ShownDocument shown{std::move(stored)};
        const AnalyzedText text = engine.analyze(shown.stored.document, shown.stored.language);
        shown.summary = quoteStored(shown.stored, text);
        Database& own = *connections.local();
        const Transaction transaction(own, Transaction::Kind::Read);
        shown.similar = findSimilar(engine, own, shown.stored.header.key, text);
        return [&visit, shown = std::move(shown)] { visit(shown); };
    });
}

void showReviewSheets(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                      const JobControl& control, const std::function<void(const ReviewSheet&)>& visit) {
    Database database(archive, Database::IfMissing::Fail);
    const SentenceSet boilerplate = ReviewStore(database).boilerplate();
    forEachDocument(database, keysMatching(database, filter), control, [&](StoredDocument stored) -> InOrder {
        return [&visit, sheet = makeReviewSheet(engine, std::move(stored), boilerplate)] { visit(sheet); };
    });
}

} // namespace perigist
