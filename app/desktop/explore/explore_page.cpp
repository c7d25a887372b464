#include "explore/explore_page.h"

#include "explore/breakdown_panel.h"
#include "explore/digest_view.h"
#include "explore/document_view.h"
#include "explore/period_picker.h"
#include "explore/search_bar.h"
#include "explore/timeline_view.h"
#include "widgets/basics.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace perigist::desktop {

ExplorePage::ExplorePage(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors)
    : table_(archive), period_(new PeriodPicker(model_)), problem_(headingLabel("problem", {})),
      timeline_(named(new TimelineView(colors), "timeline")), digest_(named(new DigestView(colors), "digest")),
      breakdown_(new BreakdownPanel(archive, model_, colors)),
      document_(named(new DocumentView(archive, teacher, colors), "document")), stack_(new QStackedWidget),
      digestInquiry_(archive), timelineInquiry_(archive), countInquiry_(archive) {
    auto* tabs = named(new QTabWidget, "tabs");
    tabs->addTab(digest_, tr("&Digest"));
    tabs->addTab(makeDocumentList(), tr("Do&cuments"));
    stack_->addWidget(sideBySide(tabs, breakdown_));
    stack_->addWidget(document_);
    problem_->setMargin(6);
    problem_->setStyleSheet("background: rgba(220, 70, 50, 50)");
    problem_->hide();

    auto* filterRow = new QHBoxLayout;
    filterRow->addWidget(period_);
    filterRow->addSpacing(12);
    filterRow->addWidget(new SearchBar(model_), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(8);
    column->addLayout(filterRow);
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
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("Recommend, Complain  "));
    header->resizeSection(DocumentTable::DateColumn, fontMetrics().horizontalAdvance("September 0000  "));
    header->setSectionResizeMode(DocumentTable::TitleColumn, QHeaderView::Stretch);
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
    connect(period_, &PeriodPicker::rejected, this, &ExplorePage::showProblem);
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
    connect(document_, &DocumentView::failed, this, [this](const QString& message) {
        problem_->setText(message);
        problem_->show();
    });
    connect(&table_, &DocumentTable::failed, this, &ExplorePage::showProblem);
    connect(&digestInquiry_, &Inquiry::failed, this, &ExplorePage::showProblem);
    connect(&timelineInquiry_, &Inquiry::failed, this, [this] { timelineFor_.reset(); });
}

void ExplorePage::reset() {
    model_.set({});
    digestInquiry_.cancel();
    timelineInquiry_.cancel();
    showResults();
    timeline_->setTimeline({});
    digest_->setDigest({}, {});
    breakdown_->setDigest({});
    table_.setFilter({}, 0);
}

void ExplorePage::setOverview(const Overview& overview) {
    document_->reload();
    period_->setSpan(overview.span);
    breakdown_->setFields(overview.fieldNames);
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

void ExplorePage::refresh() {
    const Filter filter = model_.filter();
    timeline_->setPeriod(filter.period);
    digestInquiry_.ask(
        [filter](Explorer& explorer) { return explorer.digest(filter, {.budget = {.words = usualDigestWords}}); },
        [this, filter](const Digest& digest) {
            digest_->setDigest(digest, filter);
            breakdown_->setDigest(digest);
            table_.setFilter(filter, digest.counts.documents);
        });

    Filter anyTime = filter;
    anyTime.period.reset();
    anyTime.undated = false;
    if (std::exchange(timelineFor_, anyTime) != anyTime) {
        timelineInquiry_.ask([anyTime](Explorer& explorer) { return explorer.timeline(anyTime); },
                             [this](const Timeline& timeline) { timeline_->setTimeline(timeline); });
    }
}

/// The panels are greyed out meanwhile, as they show an earlier filter.
void ExplorePage::showProblem(const QString& message) {
    problem_->setText(message);
    problem_->setVisible(!message.isEmpty());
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
