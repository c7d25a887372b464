#pragma once

#include "summarize/digester.h"
#include "workflows/digest.h"

namespace perigist {

/// Quotes the picks from their documents, and puts them in the order that the digest's options ask for. `keys` are
/// those of the summaries. The sentences of one document come together, in their own order.
[[nodiscard]] std::vector<DigestSentence> layOutDigest(Database& database, std::span<const DigestPick> picks,
                                                       std::span<const DocumentKey> keys, const Digest& digest,
                                                       const Filter& filter);

} // namespace perigist
