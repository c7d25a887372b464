#pragma once

#include "archive/packing.h"
#include "archive/profile.h"
#include "archive/review.h"
#include "archive/schema.h"
#include "core/class_name.h"

#include <absl/container/flat_hash_map.h>

// Compares what an archive has derived with what it is derived from. It only reads; use it inside one transaction.

namespace perigist {

/// SQLite's own checks, and rows that others need but are missing.
[[nodiscard]] std::vector<Problem> auditTables(Database& database);

/// How many examples and lessons have a text that cannot be read.
[[nodiscard]] std::int64_t countLostExamples(Database& database);

/// A checksum of the tokens and their places, for each document in the search index. Nothing if it is damaged.
[[nodiscard]] std::optional<absl::flat_hash_map<DocumentKey, Hash>> readIndexChecksums(Database& database);

/// All that is stored of one document.
struct AuditedDocument {
    struct Finding {
        bool textLost = false;
        bool resultsWrong = false;
        std::optional<Hash>
            indexChecksum; ///< That it should have. Nothing if a rebuild of the index was stopped before it.
    };

    DocumentKey key = 0;
    Date date;
    std::optional<Profile> profile;
    PackedContent content;
    std::array<std::string, 3> analysis; ///< Grades, summary and intents.
    std::optional<Date> chosenDate;
    std::optional<std::vector<std::string>> chosenIntents;
    std::optional<std::vector<std::string>> expectedLabels; ///< If they were chosen.
    bool classifiedNow = false;                             ///< By the classifier as it is.
    bool indexedNow = false;
    std::optional<Hash> reviewedText;
    std::string reviewedSummary;
    bool reviewIsStale = false;

    /// Takes as long as splitting the text, and needs no connection.
    [[nodiscard]] Finding examine() const;
};

/// Gives each document in turn.
class AuditReader {
public:
    explicit AuditReader(Database& database);

    [[nodiscard]] std::optional<AuditedDocument> next();

private:
    Profiles profiles_;
    Hash classifier_;
    ClassEdit withoutGarbage_;
    Hash tokens_;
    Rows rows_;
};

} // namespace perigist
