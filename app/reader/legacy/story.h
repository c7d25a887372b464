#pragma once

#include "formats/document_builder.h"
#include "legacy/mixed_text.h"

#include <list>

namespace perigist::reader {

/// A flow of text, such as the body, a footnote or a text box. In RTF and DOC alike, only the mark that ends a stretch
/// of text says whether it was a paragraph or a cell.
class Story {
public:
    /// What has been read since the last mark.
    [[nodiscard]] MixedText& text() { return text_; }

    /// A paragraph of the kind Table is one of several in a cell.
    void endParagraph(BlockKind kind);
    void endCell();
    void endRow();
    /// Ends whatever is still open.
    void end(BlockKind kind);
    /// An ended story that is to follow the current paragraph or row.
    void attach(Story aside);

    void writeTo(DocumentBuilder& builder) const;

private:
    struct Passage {
        BlockKind kind{};
        std::string text;
        std::vector<std::string> cells;
    };

    void closeRow();

    MixedText text_;
    std::vector<std::string> cells_;
    std::list<Passage> passages_;
    std::list<Passage> asides_;
};

} // namespace perigist::reader
