#pragma once

#include "classify/evaluation.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace perigist::desktop {

/// Sets the grade that a label needs, and tells what that does to coverage and precision.
class CoverageSlider : public QWidget {
    Q_OBJECT

public:
    static constexpr int steps = 20;

    CoverageSlider();

    /// `curve` has the coverage at each step from 0, or is empty while the classes are untested.
    void setState(float leastGrade, std::vector<Coverage> curve);

Q_SIGNALS:
    /// Once the slider has come to rest.
    void gradeChosen(float leastGrade);

private:
    void showEffect();

    std::vector<Coverage> curve_;
    QSlider* slider_;
    QLabel* effect_;
    QTimer resting_;
};

} // namespace perigist::desktop
