#include "classify/methods.h"

#include "classify/bayes/bayes.h"
#include "core/strings.h"

#include <algorithm>
#include <array>

namespace perigist {
namespace {

struct Method {
    std::string_view name;
    std::unique_ptr<Trainer> (*makeTrainer)(const TrainingSettings&);
    std::unique_ptr<Classifier> (*load)(PartLoader);
};

constexpr std::array methods{Method{"bayes", makeBayesTrainer, loadBayesClassifier}};

const Method& methodNamed(const std::string& name) {
    const auto* found = std::ranges::find(methods, name, &Method::name);
    if (found == methods.end()) {
        throw Error(Fault::UnknownName, {name, joined(classifierMethods(), ", ")});
    }
    return *found;
}

} // namespace

std::vector<std::string> classifierMethods() {
    std::vector<std::string> names;
    names.reserve(methods.size());
    for (const Method& method : methods) {
        names.emplace_back(method.name);
    }
    return names;
}

std::unique_ptr<Trainer> makeTrainer(const TrainingSettings& settings) {
    return methodNamed(settings.method).makeTrainer(settings);
}

std::unique_ptr<Classifier> loadClassifier(const std::string& method, PartLoader loader) {
    return methodNamed(method).load(std::move(loader));
}

} // namespace perigist
