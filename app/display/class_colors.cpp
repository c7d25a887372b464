#include "class_colors.h"

#include "core/class_name.h"
#include "intent/intent.h"

#include <algorithm>
#include <array>

namespace perigist {
namespace {

/// Of middle lightness, to stand out on light and dark backgrounds alike.
constexpr std::array<QRgb, 10> distinctColors{0x3F7FC1, 0xE8923A, 0x4FA36B, 0xC9575B, 0x8D6FBF,
                                              0x3BA9B0, 0xD17FB0, 0xB8A534, 0x9C7356, 0x7F9FE0};
constexpr QRgb smallClassColor = 0x7C8B9C;
constexpr QRgb unclassifiedColor = 0xB4B4B4;
constexpr QRgb favourableColor = 0x2E9C8A;
constexpr QRgb unfavourableColor = 0xD2693F;
constexpr QRgb ownIntentColor = 0x8D6FBF;

} // namespace

ClassColors::ClassColors(const Breakdown& archive) {
    for (const NamedCount& one : archive.classes) {
        if (parentClass(one.name).empty() && largestFirst_.size() < distinctColors.size()) {
            largestFirst_.push_back(one.name);
        }
    }
}

QColor ClassColors::of(std::string_view className) const {
    if (className.empty()) {
        return unclassifiedColor;
    }
    const auto found = std::ranges::find(largestFirst_, className.substr(0, className.find('/')));
    return found == largestFirst_.end() ? smallClassColor : distinctColors.at(found - largestFirst_.begin());
}

QColor seriesColor(std::size_t number) {
    return distinctColors.at(number % distinctColors.size());
}

QColor phraseColor() {
    return distinctColors[0];
}

QColor intentColor(std::string_view intent) {
    const auto number = static_cast<Intent>(std::ranges::find(intentNames, intent) - intentNames.begin());
    return !isBuiltIn(number) ? ownIntentColor : isFavourable(number) ? favourableColor : unfavourableColor;
}

} // namespace perigist
