#pragma once

#include "filter/filter_model.h"
#include "jobs/teacher.h"

#include <QWidget>

class QLabel;
class QLayout;
class QLineEdit;
class QStackedWidget;

namespace perigist::desktop {

class FilterBar;
class ReviewQueue;
class SheetView;

/// The knowledge manager's page: a queue of summaries, each beside its source. Every key saves at once.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(const OpenArchive& archive, Teacher& teacher);

    /// Forgets the filter, for another archive.
    void reset();
    /// Call it whenever the archive may have changed.
    void setOverview(const Overview& overview);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeButtons();
    /// The key works anywhere on the page but in a text field, and only once the document is shown.
    QAction* addKey(const char* name, const QString& text, const QKeySequence& key, const std::function<void()>& act);
    void load();
    void decide(ReviewState verdict);
    void edit(const std::function<bool(ReviewSheet&)>& change);
    void toggleBoilerplate();
    void correctDate();
    void correctClass();
    [[nodiscard]] Decision decision(ReviewState verdict) const;

    const OpenArchive* archive_;
    Teacher* teacher_;
    FilterModel model_;
    std::shared_ptr<const ReviewSheet> sheet_; ///< Null while another is being fetched.
    std::int64_t documents_ = 0;               ///< In the archive.
    bool wantsFocus_ = false;
    FilterBar* filterBar_;
    QLineEdit* reviewer_;
    QLineEdit* note_;
    QLabel* problem_;
    ReviewQueue* queue_;
    SheetView* view_;
    QLabel* empty_;
    QStackedWidget* stack_;
    Inquiry loading_;
};

} // namespace perigist::desktop
