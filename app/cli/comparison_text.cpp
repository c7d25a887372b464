#include "comparison_text.h"

#include "digest_text.h"
#include "layout.h"

#include <algorithm>
#include <format>

namespace perigist::cli {
namespace {

std::string shiftsText(std::string_view heading, const std::vector<Shift>& shifts) {
    constexpr std::size_t nameWidth = 26;
    constexpr std::size_t barWidth = 10;
    double largest = 0;
    for (const Shift& one : shifts) {
        largest = std::max({largest, one.now.share(), one.before.share()});
    }
    const auto side = [&](Proportion count) {
        return std::format("{} {:>7} {:5.1f} %", bar(count.share() / largest, barWidth), grouped(count.part),
                           100 * count.share());
    };
    std::string text = shifts.empty() ? "" : std::format("\n{:{}}{:29}Baseline\n", heading, nameWidth + 4, "Period");
    for (const Shift& one : shifts) {
        const char* change = !one.isSignificant() ? "" : one.significance() > 0 ? "  up" : "  down";
        text += std::format("  {}  {}   {}{}\n", fitted(one.name.empty() ? "Unclassified" : one.name, nameWidth),
                            side(one.now), side(one.before), change);
    }
    return text;
}

std::vector<Shift> notableAmong(std::vector<Shift> classes) {
    constexpr std::size_t most = 16;
    const auto weightOf = [](const Shift& one) {
        return std::abs(one.significance()) + (100 * (one.now.share() + one.before.share()));
    };
    if (classes.size() > most) {
        std::vector<double> weights;
        std::ranges::transform(classes, std::back_inserter(weights), weightOf);
        std::ranges::sort(weights, std::greater());
        std::erase_if(classes, [&](const Shift& one) { return weightOf(one) < weights[most - 1]; });
    }
    return classes;
}

} // namespace

std::string comparisonText(const Comparison& comparison, bool all) {
    std::string text = std::format("{}{}, against {}{}\n", counted(comparison.documents, "document", "documents"),
                                   periodText({.period = comparison.period}), grouped(comparison.documentsBefore),
                                   periodText({.period = comparison.baseline}));
    if (comparison.documents == 0 || comparison.documentsBefore == 0) {
        return text + "There is nothing to compare; --against chooses another period.\n";
    }
    const std::vector<Shift> classes = all ? comparison.classes : notableAmong(comparison.classes);
    text += shiftsText("Classes", classes);
    if (const auto hidden = std::ssize(comparison.classes) - std::ssize(classes); hidden > 0) {
        text += std::format("  --verbose shows {}.\n", counted(hidden, "more class", "more classes"));
    }
    const std::string phrases = shiftsText("Rising phrases", comparison.rising) +
                                shiftsText("New phrases", comparison.fresh) +
                                shiftsText("Falling phrases", comparison.falling);
    return text + shiftsText("Intents", comparison.intents) +
           (phrases.empty() ? "\nNo phrase has changed by more than chance explains.\n" : phrases);
}

std::string trendText(const Timeline& trend) {
    constexpr std::size_t barWidth = 40;
    double most = 1;
    for (const Timeline::Bin& bin : trend.bins) {
        most = std::max(most, bin.total());
    }
    std::string text = trend.bins.empty() ? "No document has a date in the period.\n"
                                          : std::format("{:{}}Documents   Of all\n", "", barWidth + 13);
    for (const Timeline::Bin& bin : trend.bins) {
        const Day day = bin.period.from;
        const Date date = trend.step == Timeline::Step::Years    ? Date::yearOf(day)
                          : trend.step == Timeline::Step::Months ? Date::monthOf(day)
                                                                 : Date{day, day};
        text += std::format("{:10}  {} {:>9}  {}\n", date.iso(), bar(bin.total() / most, barWidth),
                            grouped(std::llround(bin.total())),
                            bin.all > 0 ? std::format("{:5.1f} %", 100 * bin.share()) : "");
    }
    return text;
}

} // namespace perigist::cli
