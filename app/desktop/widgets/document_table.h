#pragma once

#include "jobs/inquiry.h"

#include <QAbstractTableModel>

#include <deque>

namespace perigist::desktop {

/// The documents that match a filter, however many: it holds a few pages, and fetches others as the view asks.
class DocumentTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { DateColumn, TitleColumn, ClassesColumn, IntentsColumn, ReviewColumn, ColumnCount };

    explicit DocumentTable(const OpenArchive& archive);

    /// The rows change once their first page has come. With the same filter as before, the view keeps its place.
    void setFilter(const Filter& filter);
    /// Without rows, until it is given a filter or keys.
    void clear();
    [[nodiscard]] bool shows(const Filter& filter) const { return filter_ == filter; }
    /// Shows just these, in this order, whatever becomes of them.
    void setKeys(std::vector<DocumentKey> keys);
    void addKeys(std::span<const DocumentKey> keys);
    [[nodiscard]] const std::vector<DocumentKey>& keys() const { return keys_; }
    /// Fetches the rows again as they are shown.
    void reload();
    /// Null while the row's page is being fetched.
    [[nodiscard]] const DocumentHeader* documentAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Page {
        int firstRow = 0;
        std::vector<DocumentHeader> documents;
        int matches = 0;
        bool current = true; ///< If not, it is shown only until it has been fetched again.
    };

    [[nodiscard]] const Page* pageWith(int row) const;
    [[nodiscard]] static Page fetch(Explorer& explorer, const Filter& filter, int firstRow);
    void fetchAround(int row);
    void keep(const Page& page);

    Filter filter_;
    std::vector<DocumentKey> keys_; ///< Empty if the filter is shown.
    int rows_ = 0;
    std::deque<Page> pages_; ///< The newest first.
    std::optional<int> fetching_;
    Inquiry inquiry_;
    Inquiry filtering_;
};

} // namespace perigist::desktop
