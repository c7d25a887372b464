#pragma once

#include "formats/document_builder.h"
#include "pages/html_tree.h"

namespace perigist::reader {

/// A visible block element.
struct Box {
    const GumboNode* element = nullptr;
    std::size_t parent = 0;
    std::size_t links = 0; ///< Those in it that are in no inner box.
};

/// A paragraph, a heading or a row.
struct Passage {
    std::string text;
    BlockKind kind = BlockKind::Paragraph;
    bool isPlainText = false; ///< It has a layout of its own, and may be many blocks.
    std::size_t box = 0;
    std::size_t linkBytes = 0;

    void addTo(DocumentBuilder& builder) const {
        isPlainText ? builder.addPlainText(text) : builder.addBlock(kind, text);
    }
};

/// A <time> element.
struct TimeMark {
    const GumboNode* element = nullptr;
    std::size_t box = 0;
};

/// The visible text of a page, in order. The first box is the whole page, and each comes before those in it.
struct Outline {
    std::vector<Box> boxes;
    std::vector<Passage> passages;
    std::vector<TimeMark> times;
};

[[nodiscard]] Outline outlineOf(const HtmlTree& tree);

} // namespace perigist::reader
