#include "dictionary/pattern.h"

#include <boost/regex/icu.hpp>

namespace perigist {

struct Pattern::Compiled {
    boost::u32regex expression;
};

Pattern::Pattern(const std::string& expression)
    : compiled_(std::make_shared<Compiled>(
          Compiled{boost::make_u32regex(expression, boost::regex::perl | boost::regex::icase)})) {}

std::optional<TextRange> Pattern::find(std::string_view text) const {
    boost::cmatch match;
    if (!boost::u32regex_search(text.begin(), text.end(), match, compiled_->expression, boost::match_not_null)) {
        return std::nullopt;
    }
    return TextRange{static_cast<std::uint32_t>(match[0].first - text.begin()),
                     static_cast<std::uint32_t>(match[0].second - text.begin())};
}

} // namespace perigist
