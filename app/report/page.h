#pragma once

#include "bars.h"
#include "workflows/timeline.h"

namespace perigist {

/// What a report is made of, in any format. All that it is given is plain text, and stays so.
class Page {
public:
    virtual ~Page() = default;

    /// From level 1, which is the title.
    virtual void heading(int level, const QString& text) = 0;
    virtual void paragraph(const QString& text) = 0;
    /// Sources are numbered from 1.
    virtual void quotation(const QString& text, int source, const QString& remark) = 0;
    virtual void source(int number, const QString& text) = 0;
    virtual void bars(const std::vector<Bar>& bars) = 0;
    virtual void timeline(const Timeline& timeline, const ClassColors& colors, const QString& description) = 0;
};

} // namespace perigist
