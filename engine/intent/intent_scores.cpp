#include "intent/intent_scores.h"

namespace perigist {

void IntentScores::add(const std::vector<std::string>& stated, const std::vector<std::string>& found) {
    std::size_t right = 0;
    for (const std::string& name : stated) {
        ++intents[name].stated;
    }
    for (const std::string& name : found) {
        const bool isRight = std::ranges::contains(stated, name);
        ++intents[name].found;
        intents[name].both += isRight ? 1 : 0;
        right += isRight ? 1 : 0;
    }
    if (found.empty()) {
        ++(stated.empty() ? matches : unidentified);
    } else {
        ++(right == found.size() ? matches : right > 0 ? partial : mismatches);
    }
}

double IntentScores::macroF1() const {
    double sum = 0;
    double count = 0;
    for (const auto& [name, counts] : intents) {
        sum += counts.f1();
        count += counts.stated > 0 ? 1 : 0;
    }
    return count == 0 ? 0 : sum / count;
}

} // namespace perigist
