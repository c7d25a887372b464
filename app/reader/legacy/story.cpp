#include "legacy/story.h"

#include "core/strings.h"

#include <utility>

namespace perigist::reader {

void Story::endParagraph(BlockKind kind) {
    if (kind == BlockKind::Table) {
        text_.add(u' ');
        return;
    }
    closeRow();
    if (std::string text = text_.take(); !text.empty()) {
        passages_.push_back({kind, std::move(text)});
    }
    passages_.splice(passages_.end(), asides_);
}

void Story::endCell() {
    cells_.push_back(text_.take());
}

void Story::endRow() {
    endCell(); // Mostly an empty one, which leaves no trace at the end of a row.
    closeRow();
    passages_.splice(passages_.end(), asides_);
}

void Story::end(BlockKind kind) {
    return kind == BlockKind::Table ? endRow() : endParagraph(kind);
}

void Story::attach(Story aside) {
    asides_.splice(asides_.end(), aside.passages_);
}

void Story::writeTo(DocumentBuilder& builder) const {
    for (const Passage& passage : passages_) {
        if (passage.kind == BlockKind::Table) {
            builder.addRow(passage.cells);
        } else {
            builder.addBlock(passage.kind, passage.text);
        }
    }
}

void Story::closeRow() {
    if (!cells_.empty()) {
        passages_.push_back({.kind = BlockKind::Table, .cells = std::exchange(cells_, {})});
    }
}

} // namespace perigist::reader
