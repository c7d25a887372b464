#pragma once

#include "explore/document_table.h"
#include "explore/filter_model.h"
#include "widgets/class_colors.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace perigist::desktop {

class BreakdownPanel;
class DigestView;
class DocumentView;
class PeriodPicker;
class Teacher;
class TimelineView;

/// The analyst's page: one filter, and the panels that follow it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    ExplorePage(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors);

    /// Forgets the filter and what is shown, for another archive.
    void reset();
    /// Call it whenever the archive may have changed. The filter stays.
    void setOverview(const Overview& overview);

    /// Asks whether to remove all that match the filter, and gives removalChosen() on a yes.
    void offerRemoval();

Q_SIGNALS:
    void removalChosen(const perigist::Filter& filter);
    void updateChosen();

private:
    [[nodiscard]] QWidget* makeDocumentList();
    void connectPanels();
    void refresh();
    void showProblem(const QString& message);
    void showResults();

    FilterModel model_;
    std::optional<Filter> timelineFor_; ///< Without its period, which the timeline does not depend on.
    DocumentTable table_;
    PeriodPicker* period_;
    QLabel* problem_;
    TimelineView* timeline_;
    DigestView* digest_;
    BreakdownPanel* breakdown_;
    DocumentView* document_;
    QStackedWidget* stack_;
    QWidget* focusBeforeDocument_ = nullptr;
    Inquiry digestInquiry_;
    Inquiry timelineInquiry_;
    Inquiry countInquiry_;
};

} // namespace perigist::desktop
