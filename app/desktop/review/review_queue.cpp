#include "review/review_queue.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>

namespace perigist::desktop {
namespace {

/// The row after those of the states.
constexpr int anyStateRow = reviewStateNames.size();

Filter inStateAt(Filter filter, int row) {
    filter.review = row == anyStateRow ? std::nullopt : std::optional(static_cast<ReviewState>(row));
    return filter;
}

QString stateNameAt(int row) {
    return row == anyStateRow ? ReviewQueue::tr("All") : describe(static_cast<ReviewState>(row));
}

} // namespace

ReviewQueue::ReviewQueue(const OpenArchive& archive)
    : table_(archive), state_(named(new QComboBox, "reviewState")), list_(named(rowTable(&table_), "queue")),
      filling_(archive), adding_(archive), counting_(archive) {
    state_->setAccessibleName(tr("Summaries to show"));
    for (int row = 0; row <= anyStateRow; ++row) {
        state_->addItem(stateNameAt(row));
    }
    list_->setAccessibleName(tr("Queue"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = list_->horizontalHeader();
    header->hideSection(DocumentTable::ClassesColumn);
    header->hideSection(DocumentTable::IntentsColumn);
    header->resizeSection(DocumentTable::DateColumn, fontMetrics().horizontalAdvance("00 Mmm 0000   "));
    header->resizeSection(DocumentTable::ReviewColumn,
                          fontMetrics().horizontalAdvance(describe(ReviewState::Approved) + "    "));
    header->setSectionResizeMode(DocumentTable::TitleColumn, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(state_);
    column->addWidget(list_, 1);
    connect(state_, &QComboBox::activated, this, [this] { refill(filter_); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReviewQueue::currentChanged);
    connect(&filling_, &Inquiry::failed, this, [this](const QString& message, bool archiveIsMissing) {
        clear();
        Q_EMIT failed(archiveIsMissing ? QString() : message);
    });
}

void ReviewQueue::refill(const Filter& filter) {
    filter_ = filter;
    adding_.cancel();
    filling_.ask(
        [asked = inStateAt(filter, state_->currentIndex())](Explorer& explorer) { return explorer.keys(asked); },
        [this](const std::vector<DocumentKey>& keys) {
            const DocumentKey before = current();
            table_.setKeys(keys);
            goTo(keys.empty() || std::ranges::contains(keys, before) ? before : keys[0]);
            Q_EMIT currentChanged();
        });
    reload();
}

void ReviewQueue::clear() {
    filling_.cancel();
    adding_.cancel();
    table_.clear();
    Q_EMIT currentChanged();
}

void ReviewQueue::addArrivals() {
    if (filling_.isBusy()) { // Its answer would lack them.
        return refill(filter_);
    }
    adding_.ask(
        [asked = inStateAt(filter_, state_->currentIndex())](Explorer& explorer) { return explorer.keys(asked); },
        [this](std::vector<DocumentKey> keys) {
            const DocumentKey newest = table_.keys().empty() ? 0 : std::ranges::max(table_.keys()); // Keys only grow.
            std::erase_if(keys, [newest](DocumentKey key) { return key <= newest; });
            table_.addKeys(keys);
        });
    reload();
}

void ReviewQueue::reload() {
    table_.reload();
    counting_.ask(
        [filter = filter_](Explorer& explorer) {
            std::array<std::int64_t, anyStateRow + 1> counts{};
            counts[0] = counts[anyStateRow] = explorer.count(filter);
            for (int row = 1; row < anyStateRow; ++row) { // Counting the unreviewed would read every document.
                counts[0] -= counts.at(row) = explorer.count(inStateAt(filter, row));
            }
            return counts;
        },
        [this](const auto& counts) {
            for (int row = 0; row <= anyStateRow; ++row) {
                state_->setItemText(row, tr("%1 (%2)").arg(stateNameAt(row), numberText(counts.at(row))));
            }
        });
}

DocumentKey ReviewQueue::current() const {
    return list_->currentIndex().isValid() ? table_.keys().at(list_->currentIndex().row()) : 0;
}

std::vector<DocumentKey> ReviewQueue::selected() const {
    std::vector<DocumentKey> keys;
    for (const QItemSelectionRange& rows : list_->selectionModel()->selection()) {
        keys.insert(keys.end(), table_.keys().begin() + rows.top(), table_.keys().begin() + rows.bottom() + 1);
    }
    return keys.empty() ? std::vector{current()} : keys;
}

bool ReviewQueue::move(int direction) {
    const QModelIndex next = table_.index(list_->currentIndex().row() + direction, DocumentTable::TitleColumn);
    if (next.isValid()) {
        list_->selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    return next.isValid();
}

void ReviewQueue::goTo(DocumentKey key) {
    move(static_cast<int>(std::ranges::find(table_.keys(), key) - table_.keys().begin()) - list_->currentIndex().row());
}

QString ReviewQueue::emptyText() const {
    return state_->currentIndex() == 0 ? tr("Nothing is waiting for review. Import documents, or widen the filter.")
                                       : tr("No summary is in this state. Choose another above, or widen the filter.");
}

} // namespace perigist::desktop
