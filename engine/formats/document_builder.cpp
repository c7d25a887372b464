#include "formats/document_builder.h"

#include "core/file.h"
#include "dates/written_date.h"
#include "formats/plain_text.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::size_t longestTitle = 500;

std::string mended(std::string_view text) {
    std::string valid = toNfc(toValidUtf8(text));
    std::ranges::replace(valid, '\0', ' ');
    return valid;
}

} // namespace

void DocumentBuilder::addBlock(BlockKind kind, std::string_view text) {
    const std::string whole = mended(text);
    const std::string_view content = withoutOuterSpace(whole);
    if (content.empty()) {
        return;
    }
    checkSize(document_.text.size() + content.size());
    std::vector<Block>& blocks = document_.blocks;
    const bool nextRow = kind == BlockKind::Table && hasText() && blocks.back().kind == BlockKind::Table;
    if (hasText()) {
        document_.text += nextRow ? "\n" : "\n\n";
    }
    if (!nextRow) {
        blocks.push_back({{static_cast<std::uint32_t>(document_.text.size())}, kind});
    }
    document_.text += content;
    blocks.back().range.end = static_cast<std::uint32_t>(document_.text.size());
}

void DocumentBuilder::addRow(std::span<const std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += collapseSpace(cell) + '\t';
    }
    addBlock(BlockKind::Table, row);
}

void DocumentBuilder::addPlainText(std::string_view text) {
    for (const Block& block : findBlocks(text)) {
        addBlock(block.kind, block.range.in(text));
    }
}

void DocumentBuilder::offerTitle(std::string_view title) {
    if (document_.title.empty()) {
        document_.title = abridged(mended(title), longestTitle);
    }
}

void DocumentBuilder::offerDate(std::string_view value, DateOrigin origin) {
    if (const std::optional<WrittenDate> written = readDate(mended(value))) {
        std::ranges::copy(written->readings(origin, DateOrder::Unknown), std::back_inserter(document_.dates));
    }
}

void DocumentBuilder::offerDate(Date date, DateOrigin origin) {
    document_.dates.push_back({date, origin});
}

void DocumentBuilder::addField(std::string_view name, std::string_view value) {
    if (std::string text = collapseSpace(mended(value)); !text.empty()) {
        document_.fields.push_back({collapseSpace(mended(name)), std::move(text)});
    }
}

Document DocumentBuilder::take() && {
    if (hasText() && document_.blocks[0].kind == BlockKind::Heading) {
        offerTitle(document_.blocks[0].range.in(document_.text));
    }
    return std::move(document_);
}

} // namespace perigist
