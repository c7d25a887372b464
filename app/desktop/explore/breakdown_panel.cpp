#include "explore/breakdown_panel.h"

#include "widgets/bar_graph.h"
#include "widgets/basics.h"
#include "widgets/keyword_list.h"
#include "wording.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace perigist::desktop {

namespace {

/// Enough for the sentence that says there are none.
constexpr int leastIntentRows = 3;

} // namespace

BreakdownPanel::BreakdownPanel(const OpenArchive& archive, FilterModel& model, const ClassColors& colors)
    : model_(&model), colors_(&colors), by_(named(new QComboBox, "breakDownBy")),
      values_(named(new BarGraph, "values")), classes_(named(new BarGraph, "classes")),
      intents_(named(new BarGraph, "intents")), unjudged_(plainLabel("unjudged")),
      keywords_(named(new KeywordList, "keywords")), inquiry_(archive) {
    intents_->fixRows(leastIntentRows);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 0, 0);
    by_->setAccessibleName(tr("Break down by"));
    classes_->setAccessibleName(tr("Classes"));
    values_->setAccessibleName(tr("Values of the field"));
    values_->hide();
    column->addWidget(by_);
    column->addWidget(classes_, 1);
    column->addWidget(values_, 1);
    column->addWidget(titled(tr("Intents"), intents_));
    column->addWidget(unjudged_);
    unjudged_->hide();
    column->addWidget(titled(tr("Keywords"), keywords_));
    connect(classes_, &BarGraph::chosen, &model, &FilterModel::addClass);
    connect(intents_, &BarGraph::chosen, &model, &FilterModel::addIntent);
    connect(keywords_, &KeywordList::chosen, &model, &FilterModel::addPhrase);
    connect(values_, &BarGraph::chosen, this,
            [this](const QString& value) { model_->addField(by_->currentData().toString(), value); });
    connect(by_, &QComboBox::currentIndexChanged, this, &BreakdownPanel::showField);
    setFields({});
}

void BreakdownPanel::setFields(const std::vector<std::string>& names) {
    const QVariant before = by_->currentData();
    const QSignalBlocker quiet(by_);
    by_->clear();
    by_->addItem(tr("Classes"), QString());
    by_->addItem(tr("By language"), toQString(languageField));
    for (const std::string& name : names) {
        if (name != languageField) {
            by_->addItem(tr("By %1").arg(toQString(name)), toQString(name));
        }
    }
    by_->setCurrentIndex(std::max(by_->findData(before), 0));
}

void BreakdownPanel::showField() {
    const std::string field = by_->currentData().toString().toStdString();
    classes_->setVisible(field.empty());
    values_->setVisible(!field.empty());
    if (field.empty()) {
        return;
    }
    inquiry_.ask([filter = model_->filter(), field](Explorer& explorer) { return explorer.countBy(filter, field); },
                 [this, field](const std::vector<NamedCount>& counts) {
                     std::vector<Bar> bars = barsOf(asShifts(counts, documents_), palette().color(QPalette::Highlight));
                     for (Bar& bar : bars) {
                         bar.name = field == languageField ? languageText(bar.key.toStdString()) : bar.key;
                     }
                     values_->setBars(bars, tr("No matching document has this field."));
                 });
}

void BreakdownPanel::setDigest(const Digest& digest, const std::optional<Comparison>& comparison) {
    const BreakdownShifts shifts =
        comparison ? BreakdownShifts{comparison->classes, comparison->intents} : asShifts(digest.counts);
    classes_->setBars(classBars(shifts.classes, *colors_), tr("No documents match."));
    // The classes need the room more than empty rows do.
    intents_->fixRows(std::clamp<int>(static_cast<int>(shifts.intents.size()), leastIntentRows, intentNames.size()));
    intents_->setBars(intentBars(shifts.intents),
                      digest.counts.unjudged == digest.counts.documents && digest.counts.documents > 0
                          ? tr("Intents cannot be told in the language of these documents.")
                          : tr("No writer here wants to buy or leave, recommends, warns, praises or complains."));
    unjudged_->setText(tr("Unknown for %1 in other languages").arg(documentsText(digest.counts.unjudged)));
    unjudged_->setVisible(digest.counts.unjudged > 0);
    keywords_->setKeywords(toQStrings(digest.keywords));
    documents_ = digest.counts.documents;
    showField();
}

} // namespace perigist::desktop
