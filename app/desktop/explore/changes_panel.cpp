#include "explore/changes_panel.h"

#include "digest_wording.h"
#include "widgets/bar_graph.h"
#include "widgets/basics.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace perigist::desktop {

ChangesPanel::ChangesPanel()
    : baseline_(plainLabel("baseline")), rising_(named(new BarGraph, "rising")), fresh_(named(new BarGraph, "new")),
      falling_(named(new BarGraph, "falling")) {
    auto* lists = new QWidget;
    auto* column = new QVBoxLayout(lists);
    column->addWidget(baseline_);
    for (const auto& [title, graph] : {std::pair(tr("Rising phrases"), rising_), std::pair(tr("New phrases"), fresh_),
                                       std::pair(tr("Falling phrases"), falling_)}) {
        column->addWidget(titled(title, graph));
        connect(graph, &BarGraph::chosen, this, &ChangesPanel::phraseChosen);
    }
    column->addStretch(1);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 0, 0, 0);
    auto* scroller = new QScrollArea;
    scroller->setWidget(lists);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    outer->addWidget(scroller);
}

void ChangesPanel::setComparison(const Comparison& comparison) {
    const bool empty = comparison.documents == 0 || comparison.documentsBefore == 0;
    baseline_->setText(baselineText(comparison) + ' ' +
                       (empty ? tr("There is nothing to compare. Choose other dates.")
                              : tr("Grey bars are for that period. The surest changes come first.")));
    for (const auto& [graph, shifts] : {std::pair(rising_, &comparison.rising), std::pair(fresh_, &comparison.fresh),
                                        std::pair(falling_, &comparison.falling)}) {
        graph->setBars(barsOf(*shifts, phraseColor()), tr("None beyond what chance explains."));
        graph->fixRows(std::max(static_cast<int>(shifts->size()), 1));
    }
}

} // namespace perigist::desktop
