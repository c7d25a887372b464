#pragma once

#include "class_colors.h"
#include "filter/filter_model.h"
#include "question.h"
#include "widgets/document_table.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace perigist::desktop {

class BreakdownPanel;
class DigestView;
class DocumentView;
class BaselinePicker;
class ChangesPanel;
class DigestControls;
class FilterBar;
class JobRunner;
class SavedFilterButton;
class Teacher;
class TimelineView;

/// The analyst's page: one filter, and the panels that follow it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    ExplorePage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher, const ClassColors& colors);

    /// Forgets the filter and what is shown, for another archive.
    void reset();
    /// Call it whenever the archive may have changed. The filter stays.
    void setOverview(const Overview& overview);

    /// Asks whether to remove all that match the filter, and gives removalChosen() on a yes.
    void offerRemoval();

Q_SIGNALS:
    void removalChosen(const perigist::Filter& filter);
    void updateChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] Question question() const;
    [[nodiscard]] QWidget* makeDocumentList();
    void connectPanels();
    void refresh();
    void refreshList();
    void showProblem(const QString& message);
    void showResults();

    FilterModel model_;
    std::optional<Filter> timelineFor_; ///< Without its period, which the timeline does not depend on.
    DocumentTable table_;
    FilterBar* filterBar_;
    SavedFilterButton* savedFilters_;
    BaselinePicker* baseline_;
    DigestControls* controls_;
    QLabel* problem_;
    TimelineView* timeline_;
    QTabWidget* tabs_;
    DigestView* digest_;
    ChangesPanel* changes_;
    BreakdownPanel* breakdown_;
    DocumentView* document_;
    QStackedWidget* stack_;
    QWidget* focusBeforeDocument_ = nullptr;
    bool outOfDate_ = false;
    Inquiry digestInquiry_;
    Inquiry timelineInquiry_;
    Inquiry countInquiry_;
};

} // namespace perigist::desktop
