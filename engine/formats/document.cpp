#include "formats/document.h"
#include "text/unicode.h"

namespace perigist {

std::optional<FoundDate> Document::chosenDate() const {
    if (dates.empty() || dates.front().origin == DateOrigin::Mention) {
        return std::nullopt;
    }
    FoundDate chosen = dates.front();
    if (chosen.origin == DateOrigin::Correction) {
        return chosen;
    }
    const std::span<const FoundDate> readings = std::span(dates).first(chosen.ambiguous && dates.size() > 1 ? 2 : 1);
    for (const FoundDate& other : dates) {
        if (other.ambiguous || other.origin >= DateOrigin::Modified) {
            continue;
        }
        for (const FoundDate& reading : readings) {
            const bool within = Period{reading.date.first, reading.date.last}.contains(other.date);
            // A date that the document declares is as precise as its author wanted.
            if (within && reading.ambiguous) {
                return FoundDate{reading.date, reading.origin};
            }
            if (within && other.date != reading.date && reading.origin >= DateOrigin::Dateline) {
                return other;
            }
        }
    }
    if (chosen.ambiguous) {
        chosen.date = Date::yearOf(chosen.date.first);
    }
    return chosen;
}

std::optional<Date> Document::date() const {
    const std::optional<FoundDate> chosen = chosenDate();
    return chosen ? std::optional(chosen->date) : std::nullopt;
}

void writeOutline(ByteWriter& bytes, const Document& document) {
    bytes.count(document.blocks.size());
    for (const Block& block : document.blocks) {
        bytes.count(block.range.begin);
        bytes.count(block.range.end - block.range.begin);
        bytes.fixed(block.kind);
    }
    bytes.count(document.dates.size());
    for (const FoundDate& found : document.dates) {
        bytes.fixed(found.date.first);
        bytes.count(found.date.last - found.date.first);
        bytes.fixed(found.origin);
        bytes.count(found.ambiguous ? 1 : 0);
    }
}

void readOutline(ByteReader& bytes, Document& document) {
    const auto isBoundary = [&](std::size_t at) { return characterStart(document.text, at) == at; };
    document.blocks.resize(bytes.length());
    for (std::uint32_t covered = 0; Block& block : document.blocks) {
        const auto begin = bytes.count<std::uint32_t>();
        block = {{begin, begin + bytes.count<std::uint32_t>()}, bytes.fixed<BlockKind>()};
        if (begin < covered || block.range.end < begin || !isBoundary(begin) || !isBoundary(block.range.end)) {
            throw Error(Fault::DamagedData);
        }
        covered = block.range.end;
    }
    document.dates.resize(bytes.length());
    for (FoundDate& found : document.dates) {
        const auto first = bytes.fixed<Day>();
        if (first < earliestDay || first > latestDay) {
            throw Error(Fault::DamagedData);
        }
        found = {{first, first + bytes.count<std::uint16_t>()}, bytes.fixed<DateOrigin>(), bytes.count() != 0};
    }
}

} // namespace perigist
