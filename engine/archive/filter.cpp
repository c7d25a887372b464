#include "archive/filter.h"

#include <algorithm>

namespace perigist {

Filter withPhrase(Filter filter, const std::string& phrase) {
    std::string words = phrase;
    std::ranges::replace(words, '"', ' ');
    const std::string quoted = '"' + words + '"';
    std::string& query = filter.query;
    if (query.contains("OR")) {
        query = '(' + query + ')';
    }
    query += (query.empty() ? "" : " ") + quoted;
    return filter;
}

Filter atAnyTime(Filter filter) {
    filter.period.reset();
    filter.undated = false;
    return filter;
}

} // namespace perigist
