#include "train/method_panel.h"

#include "train/curve_chart.h"
#include "train/method_picker.h"
#include "widgets/bar_graph.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

constexpr int chanceColumn = 3;

QStringList figuresOf(const BenchReport& report, std::size_t index) {
    const MethodResult& result = report.results[index];
    const std::optional<double> chance = report.chanceOfNoDifference(index, report.winner);
    const auto seconds = [](double time) { return MethodPanel::tr("%1 s").arg(QLocale().toString(time, 'f', 2)); };
    return {toQString(result.method),         finePercentText(result.macroF),
            finePercentText(result.accuracy), chance ? QLocale().toString(*chance, 'f', 3) : QString(),
            seconds(result.trainingSeconds),  seconds(result.classifyingSeconds)};
}

} // namespace

MethodPanel::MethodPanel(const OpenArchive& archive, JobRunner& runner)
    : advanced_(named(new QCheckBox(tr("Ad&vanced")), "advancedMethods")), picker_(new MethodPicker),
      table_(named(new QTreeWidget, "methodTable")), bars_(named(new BarGraph, "methodChart")),
      curves_(named(new CurveChart, "methodCurves")), charts_(new QStackedWidget),
      compare_(named(new QPushButton(tr("&Compare")), "compareMethods")),
      adopt_(named(new QPushButton(tr("&Use This Method")), "adoptMethod")) {
    table_->setHeaderLabels({tr("Method"), tr("Macro F1"), tr("Accuracy"), "p", tr("Training"), tr("Testing")});
    table_->headerItem()->setToolTip(chanceColumn,
                                     tr("From a paired t-test against the winner. Above 0.05, the gap may be chance."));
    table_->setAccessibleName(tr("Methods"));
    table_->setRootIsDecorated(false);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (QWidget* chart : std::initializer_list<QWidget*>{bars_, curves_}) {
        chart->setAccessibleName(tr("Macro F1"));
        charts_->addWidget(chart);
    }
    picker_->hide();
    QLabel* advice = plainLabel("", tr("bayes trains in moments and learns a correction at once. best is more "
                                       "accurate, and trains again in the background after corrections."));
    auto* results = new QVBoxLayout;
    results->addWidget(table_, 1);
    results->addWidget(titled(tr("Macro F1"), charts_), 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(picker_, 1);
    middle->addLayout(results, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(compare_);
    buttons->addWidget(adopt_);
    buttons->addStretch();
    buttons->addWidget(advanced_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(advice);
    column->addLayout(middle, 1);
    column->addLayout(buttons);

    const auto startAfresh = [this] {
        report_.reset();
        listMethods();
    };
    connect(advanced_, &QCheckBox::toggled, picker_, &QWidget::setVisible);
    connect(advanced_, &QCheckBox::toggled, advice, &QWidget::setHidden);
    connect(advanced_, &QCheckBox::toggled, this, &MethodPanel::listMethods);
    connect(picker_, &MethodPicker::changed, this, startAfresh);
    connect(table_, &QTreeWidget::currentItemChanged, this, &MethodPanel::markChoice);
    connect(compare_, &QPushButton::clicked, this, [this, &archive, &runner] {
        startComparison(runner, archive, request(), [this](const BenchReport& report) {
            report_ = report;
            listMethods();
        });
    });
    connect(adopt_, &QPushButton::clicked, this, [this, &archive, &runner] {
        startTraining(runner, archive, {.changes = {.method = table_->currentItem()->text(0).toStdString()}});
    });
    listMethods();
}

void MethodPanel::setState(const std::string& method, const ClassSizes& sizes) {
    const std::pair now(sizes.examples, sizes.classes.size());
    if (std::exchange(comparedOn_, now) != now) {
        report_.reset();
    }
    if (std::exchange(inUse_, method) != method && report_) {
        markChoice();
    } else if (!report_) {
        listMethods();
    }
}

BenchRequest MethodPanel::request() const {
    if (advanced_->isChecked()) {
        return picker_->request();
    }
    BenchRequest request;
    for (const Method& method : classifierMethods().first(everydayMethodCount)) {
        request.methods.emplace_back(method.name);
    }
    if (!inUse_.empty() && !std::ranges::contains(request.methods, inUse_)) {
        request.methods.push_back(inUse_);
    }
    return request;
}

void MethodPanel::listMethods() {
    const QStringList asked = toQStrings(request().methods);
    const QString chosen = table_->currentItem() == nullptr ? QString() : table_->currentItem()->text(0);
    table_->clear();
    for (int row = 0; row < (report_ ? std::ssize(report_->results) : asked.size()); ++row) {
        auto* item = new QTreeWidgetItem(table_, report_ ? figuresOf(*report_, row) : QStringList{asked[row]});
        for (int column = 1; column < table_->columnCount(); ++column) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        if (report_ ? std::cmp_equal(row, report_->winner) : item->text(0) == chosen) {
            table_->setCurrentItem(item);
        }
    }
    table_->setColumnHidden(chanceColumn, !advanced_->isChecked());
    compare_->setEnabled(!asked.isEmpty());
    drawChart();
    markChoice();
}

void MethodPanel::drawChart() {
    std::vector<Bar> bars;
    for (const MethodResult& result :
         report_ ? std::span<const MethodResult>(report_->results) : std::span<const MethodResult>()) {
        bars.push_back({.key = toQString(result.method),
                        .name = toQString(result.method),
                        .length = result.macroF,
                        .count = finePercentText(result.macroF),
                        .color = palette().color(QPalette::Highlight)});
    }
    bars_->setBars(bars, tr("Choose Compare to test each method on your examples."));
    const bool hasCurves = report_ && !report_->curveOption.empty();
    if (hasCurves) {
        curves_->setReport(*report_);
    }
    charts_->setCurrentIndex(hasCurves ? 1 : 0);
}

void MethodPanel::markChoice() {
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *table_->topLevelItem(row);
        QFont font = table_->font();
        font.setBold(item.text(0) == toQString(inUse_));
        item.setFont(0, font);
        item.setToolTip(0, font.bold() ? tr("In use") : item.text(0));
    }
    adopt_->setEnabled(table_->currentItem() != nullptr && table_->currentItem()->text(0) != toQString(inUse_));
}

} // namespace perigist::desktop
