#include "explore/digest_controls.h"

#include "digest_wording.h"
#include "widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QWidgetAction>

namespace perigist::desktop {

DigestControls::DigestControls()
    : words_(named(new QSpinBox, "digestWords")), order_(named(new QComboBox, "digestOrder")),
      approvedOnly_(named(new QCheckBox(tr("Approved only")), "approvedOnly")),
      threshold_(named(new QSpinBox, "digestThreshold")), cues_(named(new QComboBox, "digestCues")),
      keywordSource_(named(new QComboBox, "keywordSource")) {
    words_->setAccessibleName(tr("Length"));
    words_->setRange(25, 10'000);
    words_->setSingleStep(50);
    words_->setValue(usualDigestWords);
    words_->setSuffix(tr(" words"));
    order_->setAccessibleName(tr("Order"));
    order_->addItems({tr("By class"), tr("By date")});
    approvedOnly_->setToolTip(tr("Quote only summaries that were approved on the Review page."));
    threshold_->setRange(0, 100);
    threshold_->setSingleStep(5);
    threshold_->setSuffix(tr(" % of the best"));
    threshold_->setSpecialValueText(tr("None"));
    cues_->addItem(tr("Automatic"));
    for (std::size_t domain = 0; domain < cueDomainNames.size(); ++domain) {
        cues_->addItem(describe(static_cast<CueDomain>(domain)));
    }
    keywordSource_->addItems({tr("The summaries"), tr("The classes' terms")});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{words_, order_, approvedOnly_, makeMoreButton()}) {
        row->addWidget(control);
    }
    for (QSpinBox* box : {words_, threshold_}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &DigestControls::changed);
    }
    for (const QComboBox* box : {order_, cues_, keywordSource_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &DigestControls::changed);
    }
    connect(approvedOnly_, &QCheckBox::toggled, this, &DigestControls::changed);
}

QWidget* DigestControls::makeMoreButton() {
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->addRow(tr("&Least weight"), threshold_);
    form->addRow(tr("&Cue dictionary"), cues_);
    form->addRow(tr("&Keywords from"), keywordSource_);
    auto* button = named(new QPushButton(tr("&More")), "moreOptions");
    button->setMenu(new QMenu(button));
    auto* action = new QWidgetAction(button);
    action->setDefaultWidget(panel);
    button->menu()->addAction(action);
    return button;
}

DigestOptions DigestControls::options() const {
    return {.budget = {.words = static_cast<std::size_t>(words_->value()),
                       .threshold = static_cast<float>(threshold_->value()) / 100},
            .domain = cues_->currentIndex() == 0 ? std::nullopt
                                                 : std::optional(static_cast<CueDomain>(cues_->currentIndex() - 1)),
            .order = static_cast<DigestOptions::Order>(order_->currentIndex()),
            .keywordSource = static_cast<DigestOptions::KeywordSource>(keywordSource_->currentIndex()),
            .approvedOnly = approvedOnly_->isChecked()};
}

} // namespace perigist::desktop
