#include "archive/key_set.h"

#include <algorithm>
#include <bit>

namespace perigist {

KeySet::KeySet(DocumentKey last) : bits_(static_cast<std::size_t>(last / 8) + 1, '\0') {}

void KeySet::insert(DocumentKey key) {
    if (key >= 0 && key / 8 < std::ssize(bits_)) {
        bits_[key / 8] = static_cast<char>(bits_[key / 8] | 1 << key % 8);
    }
}

void KeySet::insert(Rows rows) {
    while (rows.next()) {
        insert(rows.number(0));
    }
}

void KeySet::intersect(const KeySet& other) {
    std::ranges::transform(bits_, other.bits_, bits_.begin(), std::bit_and<char>());
}

void KeySet::invert() {
    std::ranges::transform(bits_, bits_.begin(), std::bit_not<char>());
}

bool KeySet::isSparse() const {
    constexpr std::size_t bytesPerKey = 12; // About one document in a hundred.
    std::size_t keys = 0;
    for (const char byte : bits_) {
        keys += std::popcount(static_cast<unsigned char>(byte));
    }
    return keys <= bits_.size() / bytesPerKey;
}

std::pair<DocumentKey, DocumentKey> KeySet::bounds() const {
    const std::size_t end = bits_.find_last_not_of('\0') + 1;
    return {8 * std::min(bits_.find_first_not_of('\0'), end), 8 * end};
}

std::vector<DocumentKey> KeySet::sorted() const {
    std::vector<DocumentKey> keys;
    for (DocumentKey first = 0; const char byte : bits_) {
        for (unsigned rest = static_cast<unsigned char>(byte); rest != 0; rest &= rest - 1) {
            keys.push_back(first + std::countr_zero(rest));
        }
        first += 8;
    }
    return keys;
}

} // namespace perigist
