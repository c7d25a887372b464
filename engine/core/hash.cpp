#include "core/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace perigist {

Hash hashBytes(std::string_view bytes, Hash seed) {
    // XXH3's own seed is only added to a short input, so "101" under one seed can equal "102" under the next.
    const Hash hash = XXH3_64bits(bytes.data(), bytes.size());
    return seed == 0 ? hash : chainHash(seed, hash);
}

} // namespace perigist
