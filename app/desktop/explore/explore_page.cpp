#include "explore/explore_page.h"

#include "explore/baseline_picker.h"
#include "explore/breakdown_panel.h"
#include "explore/changes_panel.h"
#include "explore/digest_controls.h"
#include "explore/digest_view.h"
#include "explore/document_view.h"
#include "explore/export_button.h"
#include "explore/timeline_view.h"
#include "filter/filter_bar.h"
#include "filter/period_picker.h"
#include "filter/saved_filter_button.h"
#include "widgets/basics.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

constexpr int listTab = 1;

} // namespace

ExplorePage::ExplorePage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher, const ClassColors& colors)
    : table_(archive), filterBar_(new FilterBar(model_)),
      savedFilters_(named(new SavedFilterButton(model_, teacher), "savedFilters")), baseline_(new BaselinePicker),
      controls_(new DigestControls), problem_(problemLabel("problem")),
      timeline_(named(new TimelineView(colors), "timeline")), tabs_(named(new QTabWidget, "tabs")),
      digest_(named(new DigestView(colors), "digest")), changes_(new ChangesPanel),
      breakdown_(new BreakdownPanel(archive, model_, colors)),
      document_(named(new DocumentView(archive, teacher, colors), "document")), stack_(new QStackedWidget),
      digestInquiry_(archive), timelineInquiry_(archive), countInquiry_(archive) {
    auto* exporter = named(new ExportButton(archive, runner, [this] { return question(); }), "export");
    auto* shares = named(new QCheckBox(tr("Trend as a share")), "shares");
    shares->setToolTip(tr("Show the matches on the timeline as a share of all documents of their time."));
    connect(exporter, &ExportButton::copyChosen, digest_, &DigestView::copyAll);
    connect(shares, &QCheckBox::toggled, timeline_, &TimelineView::showShares);
    filterBar_->addBesidePeriod(baseline_);
    filterBar_->addBesideSearch(shares);
    filterBar_->addBesideSearch(savedFilters_);
    filterBar_->addBesideSearch(exporter);
    tabs_->addTab(digest_, tr("&Digest"));
    tabs_->addTab(makeDocumentList(), tr("Do&cuments"));
    tabs_->setTabVisible(tabs_->addTab(changes_, tr("Chan&ges")), false);
    tabs_->setCornerWidget(controls_);
    stack_->addWidget(sideBySide(tabs_, breakdown_, 62));
    stack_->addWidget(document_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(8);
    column->addWidget(filterBar_);
    column->addWidget(timeline_);
    column->addWidget(problem_);
    column->addWidget(stack_, 1);
    setFocusProxy(digest_);
    connectPanels();
}

QWidget* ExplorePage::makeDocumentList() {
    QTableView* list = named(rowTable(&table_), "documents");
    list->setAccessibleName(tr("Documents"));
    list->setFrameShape(QFrame::NoFrame);
    QHeaderView* header = list->horizontalHeader();
    header->hideSection(DocumentTable::ReviewColumn);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("Recommend, Complain  "));
    header->resizeSection(DocumentTable::DateColumn, fontMetrics().horizontalAdvance("September 0000  "));
    header->setSectionResizeMode(DocumentTable::TitleColumn, QHeaderView::Stretch);
    connect(&table_, &DocumentTable::modelReset, list, [this, list] { // Or else the first key would only do this.
        list->selectionModel()->setCurrentIndex(table_.index(0, 0), QItemSelectionModel::NoUpdate);
    });
    connect(list, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const DocumentHeader* chosen = table_.documentAt(index.row())) {
            document_->open(chosen->key, std::nullopt);
        }
    });
    return list;
}

void ExplorePage::connectPanels() {
    connect(&model_, &FilterModel::changed, this, [this] {
        showResults();
        refresh();
    });
    connect(controls_, &DigestControls::changed, this, &ExplorePage::refresh);
    connect(tabs_, &QTabWidget::currentChanged, this, &ExplorePage::refreshList);
    connect(baseline_, &BaselinePicker::changed, this, [this] {
        showResults();
        refresh();
        tabs_->setCurrentWidget(baseline_->baseline() ? changes_ : tabs_->currentWidget());
    });
    connect(changes_, &ChangesPanel::phraseChosen, this, [this](const QString& phrase) {
        tabs_->setCurrentWidget(digest_);
        model_.addPhrase(phrase);
    });
    connect(digest_, &DigestView::classChosen, &model_, &FilterModel::addClass);
    connect(digest_, &DigestView::documentsChosen, this, [this](const Filter& filter) {
        tabs_->setCurrentIndex(listTab);
        model_.set(filter);
    });
    connect(&filterBar_->period(), &PeriodPicker::rejected, this, &ExplorePage::showProblem);
    connect(timeline_, &TimelineView::periodChosen, &model_, &FilterModel::setPeriod);
    connect(digest_, &DigestView::sentenceChosen, document_, &DocumentView::open);
    connect(digest_, &DigestView::undatedChosen, &model_, &FilterModel::showUndated);
    connect(digest_, &DigestView::updateChosen, this, &ExplorePage::updateChosen);
    connect(document_, &DocumentView::opened, this, [this] {
        focusBeforeDocument_ = stack_->widget(0)->focusWidget();
        stack_->setCurrentWidget(document_);
        document_->setFocus();
    });
    connect(document_, &DocumentView::closed, this, &ExplorePage::showResults);
    connect(document_, &DocumentView::removalChosen, this, [this](const Filter& filter) {
        showResults();
        Q_EMIT removalChosen(filter);
    });
    connect(document_, &DocumentView::keywordChosen, &model_, &FilterModel::addPhrase);
    connect(document_, &DocumentView::classChosen, &model_, &FilterModel::addClass);
    connect(document_, &DocumentView::failed, this,
            [this](const QString& message) { showProblemIn(*problem_, message); });
    connect(&table_, &DocumentTable::failed, this, &ExplorePage::showProblem);
    connect(&digestInquiry_, &Inquiry::failed, this, &ExplorePage::showProblem);
    connect(&timelineInquiry_, &Inquiry::failed, this, [this] { timelineFor_.reset(); });
}

void ExplorePage::reset() {
    model_.reset();
    digestInquiry_.cancel();
    timelineInquiry_.cancel();
    showResults();
    timeline_->setTimeline({});
    digest_->setDigest({}, {});
    breakdown_->setDigest({}, {});
    table_.clear();
}

void ExplorePage::setOverview(const Overview& overview) {
    document_->reload();
    filterBar_->period().setSpan(overview.span);
    breakdown_->setFields(overview.fieldNames);
    savedFilters_->setFilters(overview.filters);
    timelineFor_.reset();
    refresh();
}

void ExplorePage::offerRemoval() {
    const Filter filter = model_.filter();
    countInquiry_.ask([filter](Explorer& explorer) { return explorer.count(filter); },
                      [this, filter](std::int64_t count) {
                          const QString question = filter == Filter()
                                                       ? tr("Remove everything, which is %1?")
                                                       : tr("Remove what matches the filter, which is %1?");
                          confirmRemoval(this, question.arg(documentsText(count)), [this, filter] {
                              showResults();
                              Q_EMIT removalChosen(filter);
                          });
                      });
}

Question ExplorePage::question() const {
    return {model_.filter(), controls_->options(), baseline_->baseline()};
}

void ExplorePage::showEvent(QShowEvent* /*event*/) {
    if (outOfDate_) {
        document_->reload();
        refresh();
    }
}

void ExplorePage::refresh() {
    outOfDate_ = !isVisible(); // Every review would otherwise cost a digest.
    if (outOfDate_) {
        return;
    }
    timeline_->setPeriod(model_.filter().period);
    document_->setQuery(model_.filter().query);
    baseline_->setPeriod(model_.filter().period);
    const Question asked = question();
    tabs_->setTabVisible(tabs_->indexOf(changes_), asked.baseline.has_value());
    refreshList();
    digestInquiry_.ask(
        [asked](Explorer& explorer) {
            return std::pair(explorer.digest(asked.filter, asked.options),
                             asked.baseline ? std::optional(explorer.comparison(asked.filter, *asked.baseline))
                                            : std::nullopt);
        },
        [this, filter = asked.filter](const std::pair<Digest, std::optional<Comparison>>& answer) {
            const auto& [digest, comparison] = answer;
            digest_->setDigest(digest, filter);
            breakdown_->setDigest(digest, comparison);
            changes_->setComparison(comparison.value_or(Comparison()));
        });

    const Filter anyTime = atAnyTime(asked.filter);
    if (std::exchange(timelineFor_, anyTime) != anyTime) {
        timelineInquiry_.ask([anyTime](Explorer& explorer) { return explorer.timeline(anyTime); },
                             [this](const Timeline& timeline) { timeline_->setTimeline(timeline); });
    }
}

/// It asks on its own, as its first page takes a fraction of the time of a digest.
void ExplorePage::refreshList() {
    if (tabs_->currentIndex() == listTab) {
        table_.setFilter(model_.filter());
    } else if (!table_.shows(model_.filter())) {
        table_.clear();
    }
}

/// The panels are greyed out meanwhile, as they show an earlier filter.
void ExplorePage::showProblem(const QString& message) {
    showProblemIn(*problem_, message);
    stack_->setEnabled(message.isEmpty());
}

void ExplorePage::showResults() {
    document_->cancel();
    if (stack_->currentWidget() == document_) {
        const bool hadFocus = document_->isAncestorOf(focusWidget());
        stack_->setCurrentIndex(0);
        if (hadFocus && focusBeforeDocument_ != nullptr) {
            focusBeforeDocument_->setFocus();
        }
    }
}

} // namespace perigist::desktop
