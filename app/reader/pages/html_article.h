#pragma once

#include "pages/html_outline.h"

namespace perigist::reader {

/// For each box, whether its own text belongs to the article, and not to the menus, banners, sidebars and comments
/// around it. Something is always kept of a page that has text. Takes linear time.
[[nodiscard]] std::vector<bool> findArticle(const Outline& outline);

} // namespace perigist::reader
