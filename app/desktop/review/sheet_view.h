#pragma once

#include "workflows/review_sheet.h"

#include <QWidget>

class QLabel;
class QTextBrowser;

namespace perigist::desktop {

class SourceText;

/// A summary beside its source, with one sentence current. Each sentence says why it was chosen.
class SheetView : public QWidget {
    Q_OBJECT

public:
    SheetView();

    /// The current sentence stays if it is the same text as before.
    void setSheet(const std::shared_ptr<const ReviewSheet>& sheet);

    /// An index into the sheet's sentences, if it has any.
    [[nodiscard]] std::size_t current() const { return current_; }
    /// To the next sentence in that direction; with `chosenOnly`, to the next of the summary.
    void move(int direction, bool chosenOnly);

private:
    void showCurrent(std::size_t index);
    void showSummary();

    std::shared_ptr<const ReviewSheet> sheet_;
    std::size_t current_ = 0;
    QLabel* title_;
    QLabel* facts_;
    SourceText* text_;
    QLabel* reasons_;
    QTextBrowser* summary_;
};

} // namespace perigist::desktop
