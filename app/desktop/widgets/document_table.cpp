#include "widgets/document_table.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "wording.h"

#include <algorithm>

namespace perigist::desktop {
namespace {

/// A page reaches this far each way from the row that was asked for, which is more than any screen shows.
constexpr int reach = 200;
constexpr std::size_t mostPages = 8;

bool holds(int firstRow, int row) {
    return row >= firstRow && row < firstRow + (2 * reach);
}

} // namespace

DocumentTable::DocumentTable(const OpenArchive& archive)
    : inquiry_(archive, Inquiry::Pace::Urgent), filtering_(archive, Inquiry::Pace::Urgent) {
    connect(&filtering_, &Inquiry::failed, this, &DocumentTable::failed);
    connect(&inquiry_, &Inquiry::failed, this, &DocumentTable::failed);
}

void DocumentTable::setFilter(const Filter& filter) {
    filtering_.ask([filter](Explorer& explorer) { return fetch(explorer, filter, 0); },
                   [this, filter](const Page& page) {
                       if (filter != filter_ || page.matches < rows_ || rows_ == 0) {
                           beginResetModel();
                           filter_ = filter;
                           rows_ = page.matches;
                           pages_.clear();
                           endResetModel();
                       } else if (page.matches > rows_) {
                           beginInsertRows({}, rows_, page.matches - 1);
                           rows_ = page.matches;
                           endInsertRows();
                       }
                       reload();
                       keep(page);
                   });
}

void DocumentTable::clear() {
    filtering_.cancel();
    setKeys({});
}

void DocumentTable::setKeys(std::vector<DocumentKey> keys) {
    beginResetModel();
    keys_ = std::move(keys);
    rows_ = static_cast<int>(keys_.size());
    pages_.clear();
    endResetModel();
    reload();
}

void DocumentTable::addKeys(std::span<const DocumentKey> keys) {
    if (!keys.empty()) {
        beginInsertRows({}, rows_, rows_ + static_cast<int>(keys.size()) - 1);
        keys_.append_range(keys);
        rows_ = static_cast<int>(keys_.size());
        endInsertRows();
        reload();
    }
}

void DocumentTable::reload() {
    inquiry_.cancel();
    fetching_.reset();
    for (Page& page : pages_) {
        page.current = false;
    }
    if (rows_ > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rows_ - 1, ColumnCount - 1));
    }
}

const DocumentHeader* DocumentTable::documentAt(int row) const {
    const Page* page = pageWith(row);
    return page != nullptr && row - page->firstRow < std::ssize(page->documents)
               ? &page->documents[row - page->firstRow]
               : nullptr;
}

int DocumentTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int DocumentTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DocumentTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    if (const Page* page = pageWith(index.row()); page == nullptr || !page->current) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a view asks through a const interface.
        const_cast<DocumentTable*>(this)->fetchAround(index.row());
    }
    const DocumentHeader* document = documentAt(index.row());
    if (document == nullptr) {
        return {};
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(toQString(document->caption + '\n' + document->id));
    }
    switch (index.column()) {
    case DateColumn:
        return describe(document->date);
    case TitleColumn:
        return document->offline ? tr("%1 (offline)").arg(toQString(document->caption)) : toQString(document->caption);
    case ClassesColumn:
        return labelsText(document->labels);
    case ReviewColumn:
        return document->review == ReviewState::Unreviewed ? QString() : describe(document->review);
    default:
        return intentsText(document->intents, document->judged);
    }
}

QVariant DocumentTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Date"), tr("Title"), tr("Classes"), tr("Intents"), tr("Review")}.value(section);
}

const DocumentTable::Page* DocumentTable::pageWith(int row) const {
    const auto found = std::ranges::find_if(pages_, [&](const Page& page) { return holds(page.firstRow, row); });
    return found == pages_.end() ? nullptr : &*found;
}

void DocumentTable::fetchAround(int row) {
    if (fetching_ && holds(*fetching_, row)) {
        return;
    }
    const int firstRow = std::max(row - reach, 0);
    fetching_ = firstRow;
    const auto keyAt = [this](int at) { return keys_.begin() + std::min<std::ptrdiff_t>(at, std::ssize(keys_)); };
    inquiry_.ask(
        [filter = filter_, keys = std::vector(keyAt(firstRow), keyAt(firstRow + (2 * reach))),
         firstRow](Explorer& explorer) {
            return keys.empty() ? fetch(explorer, filter, firstRow) : Page{firstRow, explorer.headers(keys)};
        },
        [this](const Page& page) { keep(page); });
}

DocumentTable::Page DocumentTable::fetch(Explorer& explorer, const Filter& filter, int firstRow) {
    Page page{firstRow};
    page.matches = static_cast<int>(explorer.list(filter, firstRow, std::int64_t{2} * reach,
                                                  [&](const DocumentHeader& one) { page.documents.push_back(one); }));
    return page;
}

void DocumentTable::keep(const Page& page) {
    fetching_.reset();
    pages_.push_front(page);
    pages_.resize(std::min(pages_.size(), mostPages));
    if (rows_ > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rows_ - 1, ColumnCount - 1));
    }
}

} // namespace perigist::desktop
