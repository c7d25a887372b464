#pragma once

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
    std::vector<FoundDate> dates; ///< Every candidate, most trusted first.
    std::vector<Field> fields;
    std::vector<std::string> labels;

    [[nodiscard]] std::optional<Date> date() const {
        return dates.empty() ? std::nullopt : std::optional(dates.front().date);
    }
};

/// What tells a document from the others of its source, when the source is read again.
enum class Identity : std::uint8_t { Path, RecordId, Content };

/// The outcome of reading one input document.
struct Reading {
    std::string id; ///< As results show it: the record's id, the path, or the path, "#" and the line.
    Identity identity = Identity::Path;
    std::size_t line = 0; ///< Of a record.
    Hash fingerprint = 0; ///< Documents with the same one are duplicates.
    Document document;
    std::optional<Problem> refusal; ///< If set, there is no document.
    std::vector<Problem> warnings;
};

} // namespace perigist
