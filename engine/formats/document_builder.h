#pragma once

#include "formats/document.h"

namespace perigist {

/// Puts a document together from what a reader finds. It takes UTF-8, and mends and normalises it.
class DocumentBuilder {
public:
    /// Blocks are set apart by a blank line, and the rows of a table by a line end. One without text is dropped.
    /// Throws TooLarge.
    void addBlock(BlockKind kind, std::string_view text);
    /// The cells of one row, set apart by tabs.
    void addRow(std::span<const std::string> cells);
    /// Text whose paragraphs, tables and quotations show only in its layout.
    void addPlainText(std::string_view text);

    /// The first title that is not blank stands. Without any, a heading at the very start is the title.
    void offerTitle(std::string_view title);
    /// Reads the value as readDate() does, and ignores what is not a date. Earlier ones of an origin rank higher.
    void offerDate(std::string_view value, DateOrigin origin);
    void offerDate(Date date, DateOrigin origin);
    void addField(std::string_view name, std::string_view value);

    [[nodiscard]] bool hasText() const { return !document_.blocks.empty(); }
    [[nodiscard]] Document take() &&;

private:
    Document document_;
};

} // namespace perigist
