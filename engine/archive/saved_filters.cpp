#include "archive/saved_filters.h"

#include "core/bytes.h"

namespace perigist {
namespace {

std::string packFilter(const Filter& filter) {
    ByteWriter bytes;
    bytes.numbers(filter.period ? std::vector{filter.period->from, filter.period->to} : std::vector<Day>());
    bytes.numbers(filter.review ? std::vector{*filter.review} : std::vector<ReviewState>());
    bytes.count((filter.undated ? 1U : 0U) | (filter.unclassified ? 2U : 0U));
    for (const std::string* text : {&filter.query, &filter.language, &filter.folder, &filter.source}) {
        bytes.text(*text);
    }
    for (const std::vector<std::string>* names : {&filter.classes, &filter.intents, &filter.ids}) {
        bytes.texts(*names);
    }
    bytes.numbers(filter.keys);
    for (const Field& field : filter.fields) {
        bytes.text(field.name);
        bytes.text(field.value);
    }
    return bytes.take();
}

Filter unpackFilter(std::string_view packed) {
    ByteReader bytes(packed);
    Filter filter;
    if (const std::vector<Day> days = bytes.numbers<Day>(); !days.empty()) {
        filter.period = {days.front(), days.back()};
    }
    for (const ReviewState state : bytes.numbers<ReviewState>()) {
        filter.review = state;
    }
    const auto flags = bytes.count();
    filter.undated = (flags & 1U) != 0;
    filter.unclassified = (flags & 2U) != 0;
    for (std::string* text : {&filter.query, &filter.language, &filter.folder, &filter.source}) {
        *text = bytes.text();
    }
    for (std::vector<std::string>* names : {&filter.classes, &filter.intents, &filter.ids}) {
        *names = bytes.texts();
    }
    filter.keys = bytes.numbers<std::int64_t>();
    while (!bytes.atEnd()) {
        filter.fields.push_back({std::string(bytes.text()), std::string(bytes.text())});
    }
    return filter;
}

} // namespace

SavedFilters readSavedFilters(Database& database) {
    SavedFilters filters;
    for (Rows rows = database.query("SELECT name, filter FROM saved_filters"); rows.next();) {
        filters[rows.text(0)] = unpackFilter(rows.bytes(1));
    }
    return filters;
}

void saveFilter(Database& database, const std::string& name, const std::optional<Filter>& filter) {
    if (name.empty()) {
        throw Error(Fault::EmptyName);
    }
    Transaction transaction(database, Transaction::Kind::Write);
    database.execute("DELETE FROM saved_filters WHERE name = ?", {name});
    if (filter) {
        database.execute("INSERT INTO saved_filters VALUES(?, ?)", {name, Blob{packFilter(*filter)}});
    }
    transaction.commit();
}

} // namespace perigist
