#include "jobs/job_bar.h"

#include "widgets/basics.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QStringListModel>
#include <QStyle>

namespace perigist::desktop {
namespace {

constexpr int progressSteps = 1000;

} // namespace

JobBar::JobBar(JobRunner& runner)
    : icon_(new QLabel), text_(plainLabel("jobText")), progress_(named(new QProgressBar, "jobProgress")),
      cancel_(named(new QPushButton(tr("Cancel")), "cancelJob")),
      details_(named(new QPushButton(tr("Details")), "showProblems")), dismiss_(new QPushButton(tr("Dismiss"))) {
    setObjectName("jobBar");
    setFrameShape(QFrame::StyledPanel);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(260);
    progress_->setAccessibleName(tr("Progress"));
    const int iconSize = fontMetrics().height();
    icon_->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(iconSize, iconSize));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 4);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_, details_, dismiss_}) {
        row->addWidget(widget);
    }
    showOutcome({});

    connect(&runner, &JobRunner::started, this, &JobBar::showStart);
    connect(&runner, &JobRunner::progressed, this, &JobBar::showProgress);
    connect(&runner, &JobRunner::finished, this, &JobBar::showOutcome);
    connect(cancel_, &QPushButton::clicked, this, [this, &runner] {
        runner.cancel();
        cancel_->setEnabled(false);
    });
    connect(details_, &QPushButton::clicked, this, &JobBar::showNotices);
    connect(dismiss_, &QPushButton::clicked, this, [this] { showOutcome({}); });
}

void JobBar::showStart() {
    showProgress(tr("Starting"), -1);
    icon_->hide();
    details_->hide();
    dismiss_->hide();
    progress_->show();
    cancel_->setEnabled(true);
    cancel_->show();
    show();
}

void JobBar::showProgress(const QString& text, double share) {
    text_->setText(text);
    progress_->setMaximum(share < 0 ? 0 : progressSteps);
    progress_->setValue(static_cast<int>(share * progressSteps));
}

void JobBar::showFailure(const QString& message) {
    last_ = {.message = message, .failed = true};
    if (progress_->isHidden()) {
        showOutcome(last_);
    }
}

void JobBar::showOutcome(const JobOutcome& given) {
    // What the user's own job had to say outlasts the background work that follows it.
    if (!given.background || !given.message.isEmpty()) {
        last_ = given;
    }
    const JobOutcome& outcome = last_;
    text_->setText(outcome.message);
    icon_->setVisible(outcome.failed || outcome.refusedAny);
    progress_->hide();
    cancel_->hide();
    details_->setVisible(!outcome.notices.isEmpty());
    dismiss_->show();
    setVisible(!outcome.message.isEmpty());
}

void JobBar::showNotices() {
    auto* dialog = named(new QDialog(this), "problems");
    dialog->resize(820, 380);
    auto* list = new QListView;
    list->setAccessibleName(tr("Details"));
    list->setModel(new QStringListModel(last_.notices, list));
    list->setUniformItemSizes(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideLeft); // The file's name and the cause are at the end.
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(closingButtons(dialog, tr("Details")));
    dialog->show();
}

} // namespace perigist::desktop
