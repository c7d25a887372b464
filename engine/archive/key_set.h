#pragma once

#include "archive/database.h"
#include "archive/schema.h"

#include <vector>

namespace perigist {

/// Some of an archive's documents, as a bit for each key. SQL tests it with `has_bit(?, key)`.
class KeySet {
public:
    /// Empty, with room for the keys up to `last`. It passes over any others.
    explicit KeySet(DocumentKey last);

    void insert(DocumentKey key);
    /// Those in the first column.
    void insert(Rows rows);
    /// The other has the same room.
    void intersect(const KeySet& other);
    /// It then also has the keys that no document has.
    void invert();

    /// Whether looking each of them up is quicker than walking an index of all documents.
    [[nodiscard]] bool isSparse() const;
    [[nodiscard]] std::vector<DocumentKey> sorted() const;
    /// No key lies outside these two.
    [[nodiscard]] std::pair<DocumentKey, DocumentKey> bounds() const;
    [[nodiscard]] Blob bits() const { return {bits_}; }

private:
    std::string bits_;
};

} // namespace perigist
