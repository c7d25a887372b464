#pragma once

#include "explore/filter_model.h"
#include "widgets/class_colors.h"
#include "workflows/explorer.h"

#include <QWidget>

namespace perigist::desktop {

class BarGraph;
class KeywordList;

/// The bars of classes and intents, and the keywords. Choosing any of them narrows the filter.
class BreakdownPanel : public QWidget {
    Q_OBJECT

public:
    BreakdownPanel(FilterModel& model, const ClassColors& colors);

    void setDigest(const Digest& digest, bool archiveHasClasses);

private:
    const ClassColors* colors_;
    BarGraph* classes_;
    BarGraph* intents_;
    KeywordList* keywords_;
};

} // namespace perigist::desktop
