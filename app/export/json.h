#pragma once

// What the JSON of all commands is made of.

#include "classify/grade.h"
#include "dates/date.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace perigist {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline double rounded(double value) {
    constexpr double steps = 10'000;
    return std::round(value * steps) / steps;
}

template <typename Items, typename Convert>
[[nodiscard]] Json arrayOf(const Items& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

[[nodiscard]] inline Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

[[nodiscard]] inline Json toJson(const std::optional<Date>& date) {
    return date ? Json(date->iso()) : Json();
}

[[nodiscard]] inline Json toJson(const std::vector<Grade>& grades) {
    return arrayOf(grades,
                   [](const Grade& one) { return Json{{"name", one.name}, {"grade", rounded(one.probability)}}; });
}

[[nodiscard]] inline std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace perigist
