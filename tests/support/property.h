#pragma once

#include <QByteArray>
#include <rapidcheck.h>

#include <iostream>
#include <string>
#include <vector>

namespace perigist::testing {

/// Tries a property on generated cases. The seed is fixed, unless RC_PARAMS gives another.
template <typename Property>
[[nodiscard]] bool holds(int cases, Property property) {
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=20270104");
    }
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = cases;
    const rc::detail::TestResult result = rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters);
    if (result.is<rc::detail::SuccessResult>()) {
        return true;
    }
    rc::detail::printResultMessage(result, std::cerr);
    return false;
}

/// Texts made of the given pieces, in any number and order.
[[nodiscard]] inline rc::Gen<std::string> textOf(std::vector<std::string> pieces) {
    return rc::gen::map(rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(std::move(pieces))),
                        [](const std::vector<std::string>& chosen) {
                            std::string text;
                            for (const std::string& piece : chosen) {
                                text += piece;
                            }
                            return text;
                        });
}

/// From `least` to `most`, both included, also in the first and smallest cases.
[[nodiscard]] inline int anyFrom(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace perigist::testing
