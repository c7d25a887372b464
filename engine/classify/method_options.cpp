#include "classify/method_options.h"

#include "core/error.h"
#include "core/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace perigist {
namespace {

/// Not a number if the text is none.
double optionNumberIn(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? number : std::nan("");
}

std::string checkedNumber(const MethodOption& option, const std::string& typed) {
    const double number = optionNumberIn(typed);
    const bool whole = option.kind == MethodOption::Kind::Count;
    const auto spelled = [&](double value) { return whole ? std::format("{:.0f}", value) : std::format("{}", value); };
    if (!(number >= option.least && number <= option.most) || (whole && number != std::floor(number))) {
        throw Error(whole ? Fault::BadOptionCount : Fault::BadOptionNumber,
                    {std::string(option.name), spelled(option.least), spelled(option.most), typed});
    }
    return spelled(number);
}

/// In the option's own order.
std::string checkedChoices(const MethodOption& option, const std::string& typed) {
    const std::vector<std::string_view> parts = split(option.choices, '+');
    std::vector<std::string> valid(parts.begin(), parts.end());
    std::vector<std::string_view> chosen =
        option.kind == MethodOption::Kind::Choices ? split(typed, '+') : std::vector<std::string_view>{typed};
    for (std::string_view& one : chosen) {
        one = trimmed(one);
        if (!std::ranges::contains(valid, one)) {
            throw Error(Fault::UnknownName, {std::string(one), joined(valid, ", ")});
        }
    }
    std::erase_if(valid, [&](const std::string& one) { return !std::ranges::contains(chosen, one); });
    return joined(valid, "+");
}

} // namespace

OptionValues::OptionValues(std::span<const MethodOption> options) : options_(options) {
    for (const MethodOption& option : options) {
        values_.emplace_back(option.usual);
    }
}

void OptionValues::set(std::string_view name, std::string_view typed) {
    const std::size_t place = placeOf(name);
    const MethodOption& option = options_[place];
    values_[place] = (option.choices.empty() ? checkedNumber : checkedChoices)(option, toAsciiLower(trimmed(typed)));
}

bool OptionValues::has(std::string_view name) const {
    return std::ranges::contains(options_, name, &MethodOption::name);
}

float OptionValues::number(std::string_view name) const {
    return static_cast<float>(optionNumberIn(text(name)));
}

std::size_t OptionValues::count(std::string_view name) const {
    return static_cast<std::size_t>(optionNumberIn(text(name)));
}

std::vector<std::string> OptionValues::changes() const {
    std::vector<std::string> changes;
    for (const MethodOption& option : options_) {
        if (text(option.name) != option.usual) {
            changes.push_back(std::format("{}={}", option.name, text(option.name)));
        }
    }
    return changes;
}

std::size_t OptionValues::placeOf(std::string_view name) const {
    if (!has(name)) {
        std::vector<std::string> valid;
        for (const MethodOption& option : options_) {
            valid.emplace_back(option.name);
        }
        throw Error(Fault::UnknownName, {std::string(name), joined(valid, ", ")});
    }
    return std::ranges::find(options_, name, &MethodOption::name) - options_.begin();
}

} // namespace perigist
