#pragma once

#include "archive/database.h"
#include "archive/schema.h"

#include <limits>
#include <vector>

namespace perigist {

/// Both ends are included.
struct KeyRange {
    DocumentKey first = 0;
    DocumentKey last = std::numeric_limits<DocumentKey>::max();
};

/// Some of an archive's documents, as a bit for each key.
class KeySet {
public:
    /// Empty, with room for the keys up to `last`. It passes over any others.
    explicit KeySet(DocumentKey last) : words_(static_cast<std::size_t>(last / wordBits) + 1) {}

    void insert(DocumentKey key) {
        if (hasRoomFor(key)) {
            words_[key / wordBits] |= bitOf(key);
        }
    }
    /// Those in the first column.
    void insert(Rows rows);
    /// The other has the same room.
    void intersect(const KeySet& other);
    /// It then also has the keys that no document has.
    void invert();

    [[nodiscard]] bool contains(DocumentKey key) const {
        return hasRoomFor(key) && (words_[key / wordBits] & bitOf(key)) != 0;
    }
    /// Ranges that hold all the keys, in order. Reading across a `gap` is quicker than starting anew behind it.
    [[nodiscard]] std::vector<KeyRange> ranges(DocumentKey gap) const;
    /// No key lies outside it.
    [[nodiscard]] KeyRange bounds() const;

private:
    static constexpr DocumentKey wordBits = 64;

    [[nodiscard]] bool hasRoomFor(DocumentKey key) const { return key >= 0 && key / wordBits < std::ssize(words_); }
    [[nodiscard]] static std::uint64_t bitOf(DocumentKey key) {
        return std::uint64_t{1} << static_cast<unsigned>(key % wordBits);
    }

    std::vector<std::uint64_t> words_;
};

} // namespace perigist
