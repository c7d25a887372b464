#pragma once

#include "core/bytes.h"
#include "core/error.h"
#include "core/hash.h"
#include "dates/date.h"
#include "text/block.h"

#include <optional>
#include <string>
#include <vector>

namespace perigist {

/// A named value to filter by, such as a record's "product".
struct Field {
    std::string name;
    std::string value;

    auto operator<=>(const Field&) const = default;
};

/// What a reader finds in a file or a record. All text is valid NFC UTF-8.
struct Document {
    std::string title;
    std::string text;
    std::vector<Block> blocks;
    std::vector<FoundDate> dates; ///< Every candidate; most trusted first, once reading is finished.
    std::vector<Field> fields;
    std::vector<std::string> labels;

    /// The most trusted candidate, or a more precise one that agrees with it. Of a date whose day and month could be
    /// either way round, only the year.
    [[nodiscard]] std::optional<FoundDate> chosenDate() const;
    [[nodiscard]] std::optional<Date> date() const;
};

/// What tells a document from the others of its source, when the source is read again.
enum class Identity : std::uint8_t { Path, RecordId, Content };

/// The outcome of reading one input document.
struct Reading {
    std::string id;   ///< As results show it: the record's own, or else the file's path and `part`.
    std::string part; ///< Where it is in its file, such as "#3" or "/minutes/May.docx". Empty for the whole file.
    Identity identity = Identity::Path;
    bool isRecord = false; ///< A row or a line of an export, which its file's time says nothing about.
    Hash fingerprint = 0;  ///< Documents with the same one are duplicates.
    Document document;
    Hash asWritten = 0;             ///< Of a record's values before any option has interpreted them.
    std::optional<Problem> refusal; ///< If set, there is no document.
    std::vector<Problem> warnings;
};

/// For blobs and for messages between processes. Reading throws DamagedData.
void writeOutline(ByteWriter& bytes, const Document& document);
/// The blocks and dates. The document must have its text.
void readOutline(ByteReader& bytes, Document& document);

} // namespace perigist
