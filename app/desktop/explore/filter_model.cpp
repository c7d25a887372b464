#include "explore/filter_model.h"

#include "core/class_name.h"
#include "workflows/explorer.h"

#include <algorithm>

namespace perigist::desktop {

void FilterModel::set(const Filter& filter) {
    if (filter != filter_) {
        filter_ = filter;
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
    if (std::ranges::count(next.intents, name.toStdString()) == 0) {
        next.intents.push_back(name.toStdString());
    }
    set(next);
}

void FilterModel::addField(const QString& name, const QString& value) {
    Filter next = filter_;
    const Field field{name.toStdString(), value.toStdString()};
    if (field.name == languageField) {
        next.language = field.value;
    } else if (std::ranges::count(next.fields, field) == 0) {
        next.fields.push_back(field);
    }
    set(next);
}

void FilterModel::addPhrase(const QString& phrase) {
    const QString query = QString::fromStdString(filter_.query);
    const QString quoted = '"' + phrase + '"';
    if (!query.contains(quoted)) {
        setQuery((query.contains(" OR ") ? '(' + query + ')' : query) + ' ' + quoted);
    }
}

} // namespace perigist::desktop
