#include "filter/filter_model.h"

#include "core/class_name.h"
#include "workflows/explorer.h"

#include <algorithm>

namespace perigist::desktop {

void FilterModel::set(const Filter& filter) {
    if (filter == filter_) {
        return;
    }
    // A drag across the timeline is one step, not one for each bin.
    constexpr std::chrono::milliseconds oneGesture(250);
    const bool dragsOn = lastChange_.isValid() && !lastChange_.hasExpired(oneGesture.count()) && filter.period &&
                         filter_.period && atAnyTime(filter) == atAnyTime(filter_);
    if (!dragsOn) {
        earlier_.push_back(filter_);
    }
    lastChange_.start();
    later_.clear();
    filter_ = filter;
    Q_EMIT changed();
}

void FilterModel::reset() {
    filter_ = {};
    earlier_.clear();
    later_.clear();
    Q_EMIT changed();
}

void FilterModel::go(std::vector<Filter>& from, std::vector<Filter>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(filter_, from.back()));
        from.pop_back();
        lastChange_.invalidate();
        Q_EMIT changed();
    }
}

void FilterModel::setPeriod(const std::optional<Period>& period) {
    Filter next = filter_;
    next.period = period;
    next.undated = false;
    set(next);
}

void FilterModel::setQuery(const QString& query) {
    Filter next = filter_;
    next.query = query.trimmed().toStdString();
    set(next);
}

void FilterModel::showUndated() {
    Filter next = filter_;
    next.period.reset();
    next.undated = true;
    set(next);
}

void FilterModel::addClass(const QString& name) {
    Filter next = filter_;
    const std::string added = name.toStdString();
    if (added.empty()) {
        next.unclassified = true;
    } else if (std::ranges::none_of(next.classes, [&](const std::string& had) { return isWithinClass(had, added); })) {
        std::erase_if(next.classes, [&](const std::string& had) { return isWithinClass(added, had); });
        next.classes.push_back(added);
    }
    set(next);
}

void FilterModel::addIntent(const QString& name) {
    Filter next = filter_;
    if (!std::ranges::contains(next.intents, name.toStdString())) {
        next.intents.push_back(name.toStdString());
    }
    set(next);
}

void FilterModel::addField(const QString& name, const QString& value) {
    Filter next = filter_;
    const Field field{name.toStdString(), value.toStdString()};
    if (field.name == languageField) {
        next.language = field.value;
    } else if (!std::ranges::contains(next.fields, field)) {
        next.fields.push_back(field);
    }
    set(next);
}

void FilterModel::addPhrase(const QString& phrase) {
    if (!QString::fromStdString(filter_.query).contains('"' + phrase + '"')) {
        set(withPhrase(filter_, phrase.toStdString()));
    }
}

} // namespace perigist::desktop
