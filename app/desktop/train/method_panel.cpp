#include "train/method_panel.h"

#include "classify/methods.h"
#include "widgets/bar_graph.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace perigist::desktop {

MethodPanel::MethodPanel(const OpenArchive& archive, JobRunner& runner)
    : table_(named(new QTreeWidget, "methodTable")), chart_(named(new BarGraph, "methodChart")),
      adopt_(named(new QPushButton(tr("&Use This Method")), "adoptMethod")) {
    table_->setHeaderLabels({tr("Method"), tr("Accuracy"), tr("Macro F1"), tr("Seconds to train"), QString()});
    table_->setAccessibleName(tr("Methods"));
    table_->setRootIsDecorated(false);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const QString& method : toQStrings(classifierMethods())) {
        table_->addTopLevelItem(new QTreeWidgetItem({method}));
    }
    auto* compare = named(new QPushButton(tr("&Compare")), "compareMethods");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(compare);
    buttons->addWidget(adopt_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel("", tr("bayes trains in moments and learns a correction at once. best is more "
                                        "accurate, and trains again in the background after corrections.")));
    column->addWidget(table_, 1);
    column->addWidget(titled(tr("Accuracy"), chart_), 1);
    column->addLayout(buttons);

    connect(table_, &QTreeWidget::currentItemChanged, this, &MethodPanel::showResults);
    connect(compare, &QPushButton::clicked, this, [this, &archive, &runner] {
        startComparison(runner, archive, [this](const std::vector<MethodResult>& results) {
            results_ = results;
            const auto winner = std::ranges::max_element(results_, {}, &MethodResult::accuracy);
            table_->setCurrentItem(table_->topLevelItem(static_cast<int>(winner - results_.begin())));
            showResults();
        });
    });
    connect(adopt_, &QPushButton::clicked, this, [this, &archive, &runner] {
        startTraining(runner, archive, {.changes = {.method = table_->currentItem()->text(0).toStdString()}});
    });
}

void MethodPanel::setState(const std::string& method, const ClassSizes& sizes) {
    inUse_ = method;
    if (const std::pair now(sizes.examples, sizes.classes.size()); std::exchange(comparedOn_, now) != now) {
        results_.clear();
    }
    showResults();
}

void MethodPanel::showResults() {
    std::vector<Bar> bars;
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *table_->topLevelItem(row);
        QStringList figures(3);
        if (row < std::ssize(results_)) {
            const MethodResult& result = results_[row];
            figures = {finePercentText(result.accuracy), finePercentText(result.macroF1),
                       QLocale().toString(result.seconds, 'f', 1)};
            bars.push_back({.key = item.text(0),
                            .name = item.text(0),
                            .length = result.accuracy,
                            .count = figures[0],
                            .color = palette().color(QPalette::Highlight)});
        }
        figures << (item.text(0) == toQString(inUse_) ? tr("In use") : QString());
        for (int column = 0; column < figures.size(); ++column) {
            item.setText(column + 1, figures[column]);
        }
    }
    chart_->setBars(bars, tr("Choose Compare to test each method on your examples."));
    adopt_->setEnabled(table_->currentItem() != nullptr && table_->currentItem()->text(0) != toQString(inUse_));
}

} // namespace perigist::desktop
