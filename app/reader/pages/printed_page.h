#pragma once

#include "formats/document_builder.h"

namespace perigist::reader {

/// A line of print, which is never blank. Positions are in points, turned so that the line runs from left to right.
struct Line {
    std::string text;
    double left = 0;
    double right = 0;
    double top = 0;
    double size = 0; ///< The height of its type. 0 if it was read by OCR; `top` is then the number of the line.
    bool isTurned = false;

    [[nodiscard]] double bottom() const { return top + size; }
};

struct PrintedPage {
    std::vector<Line> lines; ///< In reading order.
    double height = 0;
};

/// Type that is larger than the body's by this factor is another size, and not only another font.
inline constexpr double sizeStep = 1.15;

/// The narrowest columns have more bytes to a line. A shorter one is part of an address, a list or a table.
inline constexpr std::size_t shortestFullLine = 30;

/// Puts a left column before the right one, which Poppler does not always do. Keeps the order within each.
void orderColumns(std::vector<Line>& lines);

/// Removes page numbers and running headers and footers.
void dropRunningLines(std::span<PrintedPage> pages, double bodySize);

/// Adds the paragraphs and headings that the lines make up.
void addPages(std::vector<PrintedPage> pages, DocumentBuilder& document);

} // namespace perigist::reader
