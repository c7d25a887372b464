#include "train/confusion_panel.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace perigist::desktop {

ConfusionPanel::ConfusionPanel(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors)
    : archive_(&archive), teacher_(&teacher), colors_(&colors), table_(named(new QTableView, "confusions")),
      worst_(named(new QPushButton, "worstConfusion")) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    table_->setFont(small);
    table_->setModel(&matrix_);
    table_->setAccessibleName(tr("Confusion matrix"));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setTextElideMode(Qt::ElideNone);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    table_->verticalHeader()->setDefaultSectionSize(table_->fontMetrics().height() + 4);
    table_->verticalHeader()->setMaximumWidth(table_->fontMetrics().averageCharWidth() * 32);
    table_->verticalHeader()->setTextElideMode(Qt::ElideRight);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        "", tr("Each row is a class, and each column the answer that its examples got. Click a cell to read them.")));
    column->addWidget(table_, 1);
    column->addWidget(worst_, 0, Qt::AlignLeft);
    connect(table_, &QTableView::clicked, this, &ConfusionPanel::open);
    connect(table_, &QTableView::activated, this, &ConfusionPanel::open);
    connect(worst_, &QPushButton::clicked, this, [this] { open(matrix_.worst()); });
}

void ConfusionPanel::setResult(std::shared_ptr<const std::vector<Verdict>> verdicts,
                               const std::vector<Confusion>& confusions) {
    verdicts_ = std::move(verdicts);
    matrix_.setConfusions(confusions);
    for (int row = 0; row < matrix_.rowCount({}); ++row) {
        table_->setRowHidden(row, !matrix_.hasExamples(row));
    }
    std::size_t fullest = 100;
    for (const Confusion& cell : confusions) {
        fullest = std::max(fullest, cell.verdicts.size());
    }
    const int room =
        (table_->width() - table_->verticalHeader()->maximumWidth()) / std::max(matrix_.columnCount({}), 1);
    const int needed = table_->fontMetrics().horizontalAdvance(QString::number(fullest)) + 6;
    table_->horizontalHeader()->setDefaultSectionSize(std::clamp(room, needed, 2 * needed));
    const Confusion* worst = matrix_.confusionAt(matrix_.worst());
    worst_->setVisible(worst != nullptr);
    if (worst != nullptr) {
        worst_->setText(
            tr("&Worst: %1 (%2)")
                .arg(fontMetrics()
                         .elidedText(confusionText(*worst), Qt::ElideMiddle, fontMetrics().averageCharWidth() * 80)
                         .replace('&', "&&"),
                     numberText(std::ssize(worst->verdicts))));
    }
}

void ConfusionPanel::open(const QModelIndex& cell) {
    const Confusion* confusion = matrix_.confusionAt(cell);
    const auto* earlier = findChild<QDialog*>("confusedExamples");
    if (confusion == nullptr || (earlier != nullptr && earlier->isVisible())) { // One click can also activate.
        return;
    }
    std::vector<Case> cases;
    cases.reserve(confusion->verdicts.size());
    for (const std::size_t index : confusion->verdicts) {
        cases.push_back(caseOf((*verdicts_)[index]));
    }
    auto* dialog = named(new QDialog(this), "confusedExamples");
    dialog->resize(window()->size() * 0.8);
    auto* browser = new CaseBrowser(*archive_, *teacher_, *colors_, tr("All of them have been refiled."));
    browser->setCases(std::move(cases));
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(browser, 1);
    column->addWidget(closingButtons(dialog, confusionText(*confusion)));
    dialog->open();
}

} // namespace perigist::desktop
