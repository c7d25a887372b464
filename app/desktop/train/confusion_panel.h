#pragma once

#include "train/case_browser.h"
#include "train/confusion_matrix.h"

namespace perigist::desktop {

/// The confusion matrix. A cell opens its examples in a window of their own.
class ConfusionPanel : public QWidget {
    Q_OBJECT

public:
    ConfusionPanel(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors);

    void setResult(std::shared_ptr<const std::vector<Verdict>> verdicts, const std::vector<Confusion>& confusions);

private:
    void open(const QModelIndex& cell);

    const OpenArchive* archive_;
    Teacher* teacher_;
    const ClassColors* colors_;
    std::shared_ptr<const std::vector<Verdict>> verdicts_;
    ConfusionMatrix matrix_;
    QTableView* table_;
    QPushButton* worst_;
};

} // namespace perigist::desktop
