#include "core/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace perigist {

Hash hashBytes(std::string_view bytes, Hash seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace perigist
