#pragma once

#include "class_colors.h"
#include "filter/filter_model.h"
#include "jobs/inquiry.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace perigist::desktop {

class BarGraph;
class KeywordList;

/// The bars of classes and intents, and the keywords. Choosing any of them narrows the filter.
class BreakdownPanel : public QWidget {
    Q_OBJECT

public:
    BreakdownPanel(const OpenArchive& archive, FilterModel& model, const ClassColors& colors);

    /// The fields that the upper bars can show instead of classes.
    void setFields(const std::vector<std::string>& names);

    /// With a comparison, the bars are paired.
    void setDigest(const Digest& digest, const std::optional<Comparison>& comparison);

private:
    void showField();

    FilterModel* model_;
    const ClassColors* colors_;
    QComboBox* by_;
    BarGraph* values_;
    BarGraph* classes_;
    BarGraph* intents_;
    QLabel* unjudged_;
    KeywordList* keywords_;
    std::int64_t documents_ = 0;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
