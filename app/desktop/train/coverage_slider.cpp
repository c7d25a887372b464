#include "train/coverage_slider.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace perigist::desktop {

CoverageSlider::CoverageSlider()
    : slider_(named(new QSlider(Qt::Horizontal), "leastGrade")), effect_(plainLabel("coverage")) {
    slider_->setRange(0, steps - 1);
    slider_->setPageStep(2);
    slider_->setAccessibleName(tr("Grade that a label needs"));
    slider_->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(new QLabel(tr("More labels")));
    row->addWidget(slider_);
    row->addWidget(new QLabel(tr("Fewer mistakes")));
    row->addSpacing(16);
    row->addWidget(effect_, 1);

    resting_.setSingleShot(true);
    resting_.setInterval(std::chrono::milliseconds(400));
    connect(slider_, &QSlider::valueChanged, this, [this] {
        showEffect();
        resting_.start();
    });
    connect(&resting_, &QTimer::timeout, this, [this] {
        if (slider_->isSliderDown()) {
            resting_.start();
        } else {
            Q_EMIT gradeChosen(static_cast<float>(slider_->value()) / steps);
        }
    });
}

void CoverageSlider::setState(float leastGrade, std::vector<Coverage> curve) {
    curve_ = std::move(curve);
    if (!resting_.isActive()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(leastGrade * steps));
    }
    showEffect();
}

void CoverageSlider::showEffect() {
    QString text = tr("A label needs a grade of %1.").arg(percentText(static_cast<double>(slider_->value()) / steps));
    if (!curve_.empty()) {
        const Coverage& coverage = curve_.at(slider_->value());
        text += ' ' + tr("Then %1 of the examples get one, and %2 of those are right.")
                          .arg(finePercentText(coverage.answered), finePercentText(coverage.right));
    }
    effect_->setText(text);
}

} // namespace perigist::desktop
