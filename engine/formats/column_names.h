#pragma once

#include "formats/read_options.h"

namespace perigist {

/// "Ticket_ID", "ticketId" and " Ticket id " all give "ticket id".
[[nodiscard]] std::string plainColumnName(std::string_view name);

/// How well a column's plain name fits a role, in the five languages: 0 for not at all, and higher for better.
[[nodiscard]] int nameFit(const std::string& plainName, ColumnRole role);

} // namespace perigist
