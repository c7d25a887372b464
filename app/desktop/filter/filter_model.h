#pragma once

#include "archive/filter.h"

#include <QElapsedTimer>
#include <QObject>

namespace perigist::desktop {

/// The one filter that every panel of the Explore page follows.
class FilterModel : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Filter& filter() const { return filter_; }

    void set(const Filter& filter);
    /// Also forgets the history.
    void reset();
    [[nodiscard]] bool canGoBack() const { return !earlier_.empty(); }
    [[nodiscard]] bool canGoForward() const { return !later_.empty(); }
    void goBack() { go(earlier_, later_); }
    void goForward() { go(later_, earlier_); }

    /// Nothing stands for all dates, and undated documents too.
    void setPeriod(const std::optional<Period>& period);
    void setQuery(const QString& query);
    void showUndated();

    /// These narrow the filter, so that it matches exactly the documents on the bar that was chosen.
    /// The empty name is Unclassified.
    void addClass(const QString& name);
    void addIntent(const QString& name);
    void addField(const QString& name, const QString& value);
    void addPhrase(const QString& phrase);

Q_SIGNALS:
    void changed();

private:
    void go(std::vector<Filter>& from, std::vector<Filter>& to);

    Filter filter_;
    std::vector<Filter> earlier_;
    std::vector<Filter> later_;
    QElapsedTimer lastChange_;
};

} // namespace perigist::desktop
