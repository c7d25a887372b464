#pragma once

#include "widgets/document_table.h"

#include <QWidget>

class QComboBox;
class QTableView;

namespace perigist::desktop {

/// The documents to review. One stays in its row once it is decided, so that the reviewer can go back to it.
class ReviewQueue : public QWidget {
    Q_OBJECT

public:
    explicit ReviewQueue(const OpenArchive& archive);

    /// Fills it anew with the documents that match and are in the chosen state.
    void refill(const Filter& filter);
    void clear();
    /// Adds the matching documents that have arrived at its end. The reviewer's place stays.
    void addArrivals();
    /// Shows what has become of them.
    void reload();

    /// 0 if there is none.
    [[nodiscard]] DocumentKey current() const;
    [[nodiscard]] std::vector<DocumentKey> selected() const;
    /// False at either end.
    bool move(int direction);
    void goTo(DocumentKey key);
    /// What to tell the user while it is empty.
    [[nodiscard]] QString emptyText() const;

Q_SIGNALS:
    void currentChanged();
    void failed(const QString& message);

private:
    Filter filter_;
    DocumentTable table_;
    QComboBox* state_;
    QTableView* list_;
    Inquiry filling_;
    Inquiry adding_;
    Inquiry counting_;
};

} // namespace perigist::desktop
