#pragma once

#include "archive/document_store.h"
#include "archive/example_store.h"

namespace perigist {

/// Remembers what each correction replaced, so that it can be undone. Use it inside the store's transaction.
class CorrectionLog {
public:
    CorrectionLog(Database& database, DocumentStore& documents) : database_(&database), documents_(&documents) {}

    /// Begins a correction, and forgets the oldest if there are over a hundred.
    void startStep();
    /// Call these before the change.
    void noteDocument(DocumentKey key);
    void noteExample(Hash fingerprint);
    void noteSentence(const std::string& sentence);

    /// Returns the documents that the step had changed, with a 0 for each example or sentence.
    std::vector<DocumentKey> undoLastStep();

private:
    Database* database_;
    DocumentStore* documents_;
    std::int64_t step_ = 0;
};

[[nodiscard]] bool canUndoCorrection(Database& database);

} // namespace perigist
