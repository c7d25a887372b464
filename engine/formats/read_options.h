#pragma once

#include "core/bytes.h"
#include "dates/date.h"

#include <array>
#include <string>
#include <vector>

namespace perigist {

/// What a column of an export can be used for.
enum class ColumnRole : std::uint8_t { Id, Text, Title, Date, Label };
inline constexpr std::array<std::string_view, 5> columnRoleNames{"id", "text", "title", "date", "label"};

/// How to read the files of a source.
struct ReadOptions {
    DateOrder dateOrder = DateOrder::Unknown;
    std::string encoding; ///< Of text that is not Unicode. Detected if empty.
    bool ocr = false;
    bool sheetRows = false; ///< Each row of a spreadsheet is a document.
    /// By role. An empty name is found from the table, and "none" says that there is no such column.
    std::array<std::string, columnRoleNames.size()> columns;
    /// Shell patterns. One with a slash is matched against the path below the imported folder, and others against
    /// each name. These are hidden files and the lock files of Office and LibreOffice.
    std::vector<std::string> skip{".*", "~$*", "Thumbs.db", "desktop.ini"};

    bool operator==(const ReadOptions&) const = default;

    void write(ByteWriter& bytes) const {
        bytes.fixed(dateOrder);
        bytes.text(encoding);
        bytes.count(ocr ? 1 : 0);
        bytes.count(sheetRows ? 1 : 0);
        for (const std::string& name : columns) {
            bytes.text(name);
        }
        bytes.texts(skip);
    }

    [[nodiscard]] static ReadOptions read(ByteReader& bytes) {
        ReadOptions options{bytes.fixed<DateOrder>(), std::string(bytes.text()), bytes.count() != 0,
                            bytes.count() != 0};
        for (std::string& name : options.columns) {
            name = bytes.text();
        }
        options.skip = bytes.texts();
        return options;
    }
};

} // namespace perigist
