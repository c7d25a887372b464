#pragma once

#include "workflows/comparison.h"

#include <QWidget>

class QLabel;

namespace perigist::desktop {

class BarGraph;

/// The phrases that have risen, are new, or have fallen.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    ChangesPanel();

    void setComparison(const Comparison& comparison);

Q_SIGNALS:
    void phraseChosen(const QString& phrase);

private:
    QLabel* baseline_;
    BarGraph* rising_;
    BarGraph* fresh_;
    BarGraph* falling_;
};

} // namespace perigist::desktop
