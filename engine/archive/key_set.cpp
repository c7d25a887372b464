#include "archive/key_set.h"

#include <algorithm>
#include <bit>

namespace perigist {

void KeySet::insert(Rows rows) {
    while (rows.next()) {
        insert(rows.number(0));
    }
}

void KeySet::intersect(const KeySet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
}

void KeySet::invert() {
    std::ranges::transform(words_, words_.begin(), std::bit_not());
}

std::vector<KeyRange> KeySet::ranges(DocumentKey gap) const {
    std::vector<KeyRange> ranges;
    for (DocumentKey start = 0; const std::uint64_t word : words_) {
        for (std::uint64_t rest = word; rest != 0; rest &= rest - 1) {
            const DocumentKey key = start + std::countr_zero(rest);
            if (ranges.empty() || key - ranges.back().last > gap) {
                ranges.push_back({key, key});
            }
            ranges.back().last = key;
        }
        start += wordBits;
    }
    return ranges;
}

KeyRange KeySet::bounds() const {
    const auto first = std::ranges::find_if(words_, std::identity()) - words_.begin();
    const auto end = words_.rend() - std::find_if(words_.rbegin(), words_.rend(), std::identity());
    return {first * wordBits, end * wordBits};
}

} // namespace perigist
