#include "train/case_browser.h"

#include "widgets/basics.h"
#include "widgets/explanation_view.h"
#include "widgets/label_dialog.h"
#include "widgets/source_text.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

/// Nobody reads more, and a cell of the matrix can hold a hundred thousand.
constexpr std::size_t mostCases = 2000;

QString likeliestText(const Case& one) {
    return one.grades.empty() ? QString()
                              : percentText(one.grades[0].probability) + "  " + toQString(one.grades[0].name);
}

} // namespace

Case caseOf(const Verdict& verdict) {
    return {toQString(verdict.name), verdict.fingerprint, 0, verdict.truth, verdict.grading.grades};
}

CaseBrowser::CaseBrowser(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors,
                         const QString& emptyText)
    : teacher_(&teacher), empty_(plainLabel("noCases", emptyText)), list_(named(rowTable(&model_), "cases")),
      text_(named(new SourceText, "caseText")), explanation_(new ExplanationView(colors, *text_)),
      accept_(named(new QPushButton, "acceptClass")),
      choose_(named(new QPushButton(tr("&Choose a Class…")), "chooseClass")), inquiry_(archive) {
    model_.setHorizontalHeaderLabels({tr("Text"), tr("Has"), tr("Likeliest")});
    list_->setAccessibleName(tr("Texts"));
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setTextElideMode(Qt::ElideLeft);
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    accept_->setAutoDefault(false); // In a dialog, Enter must not refile anything.
    choose_->setAutoDefault(false);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(accept_);
    buttons->addWidget(choose_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(empty_);
    column->addWidget(list_, 2);
    column->addWidget(sideBySide(text_, explanation_, 55), 3);
    column->addLayout(buttons);

    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CaseBrowser::showChosen);
    connect(explanation_, &ExplanationView::banChosen, &teacher, &Teacher::ban);
    connect(accept_, &QPushButton::clicked, this,
            [this] { label(Case(*chosen()), {.labels = {{chosen()->grades[0].name}}}); });
    connect(choose_, &QPushButton::clicked, this, [this, &archive] {
        auto* dialog = new LabelDialog(archive, chosen()->labels, chosen()->grades, false, this);
        connect(dialog, &LabelDialog::corrected, this,
                [this, one = *chosen()](const Correction& correction) { label(one, correction); });
        dialog->open();
    });
    showChosen();
}

void CaseBrowser::setCases(std::vector<Case> cases) {
    cases.resize(std::min(cases.size(), mostCases));
    if (cases == cases_) {
        return;
    }
    auto row = static_cast<std::ptrdiff_t>(std::max(list_->currentIndex().row(), 0));
    if (const Case* before = chosen()) {
        const auto same = std::ranges::find_if(
            cases, [&](const Case& one) { return one.example == before->example && one.document == before->document; });
        row = same == cases.end() ? row : same - cases.begin();
    }
    cases_.clear();
    model_.setRowCount(0);
    for (const Case& one : cases) {
        model_.appendRow({new QStandardItem(one.name), new QStandardItem(labelsText(one.labels)),
                          new QStandardItem(likeliestText(one))});
    }
    cases_ = std::move(cases);
    list_->selectRow(static_cast<int>(std::min(row, std::ssize(cases_) - 1)));
    showChosen();
}

void CaseBrowser::showEvent(QShowEvent* /*event*/) {
    showChosen();
}

const Case* CaseBrowser::chosen() const {
    const int row = list_->currentIndex().row();
    return row < 0 || row >= std::ssize(cases_) ? nullptr : &cases_[row];
}

void CaseBrowser::showChosen() {
    const Case* one = chosen();
    const bool graded = one != nullptr && !one->grades.empty();
    empty_->setVisible(cases_.empty());
    choose_->setEnabled(one != nullptr);
    accept_->setVisible(graded);
    if (graded) {
        accept_->setText(tr("&Label as %1").arg(toQString(one->grades[0].name).replace('&', "&&")));
    }
    if (one == nullptr || !isVisible()) {
        inquiry_.cancel();
        text_->setSource({}, {});
        explanation_->setResult({});
        return;
    }
    inquiry_.ask(
        [wanted = *one](Explorer& explorer) {
            Document document =
                wanted.document != 0 ? explorer.document(wanted.document).document : explorer.example(wanted.example);
            ExplainedClassification result = explorer.explain(document, wanted.grades);
            return std::pair(std::move(document.text), std::move(result));
        },
        [this](const auto& fetched) {
            text_->setSource(fetched.first, {});
            explanation_->setResult(fetched.second);
        });
}

void CaseBrowser::label(const Case& one, const Correction& correction) {
    if (one.document != 0) {
        teacher_->correct({.keys = {one.document}}, correction);
    } else {
        teacher_->refile(one.example, *correction.labels);
    }
    std::vector<Case> rest = cases_;
    std::erase(rest, one);
    setCases(std::move(rest));
}

} // namespace perigist::desktop
