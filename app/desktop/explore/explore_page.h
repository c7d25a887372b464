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
class TimelineView;

/// The analyst's page: one filter, and the panels that follow it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(const OpenArchive& archive);

    /// Forgets the filter and what is shown, for another archive.
    void reset();
    /// Call it whenever the archive may have changed. The filter stays.
    void setOverview(const Overview& overview);

Q_SIGNALS:
    void updateChosen();
    /// The panels show the current filter.
    void refreshed();

private:
    [[nodiscard]] QWidget* makeDocumentList();
    void connectPanels();
    void refresh();
    void showProblem(const QString& message);
    void showResults();

    FilterModel model_;
    ClassColors colors_;
    bool hasClasses_ = false;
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
};

} // namespace perigist::desktop
