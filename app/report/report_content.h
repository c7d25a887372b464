#pragma once

#include "page.h"
#include "question.h"
#include "workflows/explorer.h"

namespace perigist {

struct ReportContent {
    Filter filter;
    Digest digest;
    std::optional<Comparison> comparison;
    Timeline timeline;
    ClassColors colors;
};

[[nodiscard]] ReportContent gatherContent(Explorer& explorer, const Question& question);

void layOutReport(const ReportContent& content, Page& page);

} // namespace perigist
