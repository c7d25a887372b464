#pragma once

#include "legacy/compound_file.h"
#include "legacy/story.h"

namespace perigist::reader {

/// The body of an unencrypted file of Word 6 to 2003, and then its footnotes, endnotes and text boxes. Nothing if the
/// file is damaged.
[[nodiscard]] std::optional<Story> readWordText(const CompoundFile& file);

} // namespace perigist::reader
