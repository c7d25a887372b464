#include "classify/methods.h"

#include "classify/bayes/bayes.h"
#include "classify/best/best.h"
#include "core/strings.h"

#include <algorithm>
#include <array>

namespace perigist {
namespace {

constexpr std::array methods{
    Method{"bayes", makeBayesTrainer, loadBayes, amendBayes},
    Method{"best", makeBestTrainer, loadBest, nullptr},
};

} // namespace

std::vector<std::string> classifierMethods() {
    std::vector<std::string> names;
    names.reserve(methods.size());
    for (const Method& method : methods) {
        names.emplace_back(method.name);
    }
    return names;
}

const Method& methodNamed(const std::string& name) {
    const auto* found = std::ranges::find(methods, name, &Method::name);
    if (found == methods.end()) {
        throw Error(Fault::UnknownName, {name, joined(classifierMethods(), ", ")});
    }
    return *found;
}

} // namespace perigist
