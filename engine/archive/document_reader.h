#pragma once

#include "archive/packing.h"
#include "archive/profile.h"
#include "archive/review.h"
#include "archive/schema.h"

namespace perigist {

/// A document as lists and citations show it.
struct DocumentHeader {
    DocumentKey key = 0;
    std::string id; ///< Its record's id, or else its path.
    std::string caption;
    std::optional<Date> date;
    std::vector<std::string> labels;
    std::vector<std::string> intents;
    bool offline = false; ///< It was in none of its places at the last import.
    ReviewState review{};
    bool judged = true; ///< Whether its intents are known.
};

struct StoredDocument {
    DocumentHeader header;
    Document document;
    std::string language;
    std::vector<Grade> grades;
    bool labelsChosen = false; ///< By the user or the record, and not by the classifier.
    Summary summary;           ///< As reviewed, and without what is marked as boilerplate.
    std::optional<Review> review;
    bool intentsChosen = false;
    std::vector<std::string> paths; ///< Of the files that it was found in.
};

/// 0 if there is none.
[[nodiscard]] DocumentKey findDocument(Database& database, Hash fingerprint);
[[nodiscard]] std::vector<DocumentKey> documentsWithIds(Database& database, std::span<const std::string> ids);
[[nodiscard]] DocumentKey lastDocumentKey(Database& database);

[[nodiscard]] std::optional<Date> readChosenDate(Database& database, DocumentKey key);
[[nodiscard]] std::optional<std::vector<std::string>> readChosenIntents(Database& database, DocumentKey key);
[[nodiscard]] std::vector<DocumentKey> documentsWithChosenIntents(Database& database);
[[nodiscard]] std::vector<std::string> readFieldNames(Database& database);
/// The first few documents that the search index has a token for.
[[nodiscard]] std::vector<DocumentKey> documentsWithToken(Database& database, const std::string& token,
                                                          std::size_t count);

/// The corrected documents whose text is this lesson.
[[nodiscard]] std::vector<DocumentKey> documentsTeaching(Database& database, Hash lesson);

/// These throw DocumentGone.
[[nodiscard]] DocumentHeader readHeader(Database& database, DocumentKey key);
[[nodiscard]] PackedContent readContent(Database& database, DocumentKey key);
[[nodiscard]] StoredDocument readDocument(Database& database, DocumentKey key);

struct GradedDocument {
    DocumentKey key = 0;
    std::vector<Grade> grades;
};

/// About this share of the documents whose labels are the classifier's, chosen by lot.
[[nodiscard]] std::vector<GradedDocument> sampleGrades(Database& database, double share);

struct ProfiledDocument {
    DocumentKey key = 0;
    ProfileId profile = 0;
};

/// The next documents by key, for a job that goes through them all without holding a transaction.
[[nodiscard]] std::vector<ProfiledDocument> documentsAfter(Database& database, DocumentKey key, std::size_t count);

} // namespace perigist
