#include "class_text.h"

#include "core/strings.h"
#include "layout.h"

#include <algorithm>
#include <format>
#include <map>

namespace perigist::cli {
namespace {

constexpr std::size_t mostListed = 10;
constexpr std::size_t widestClassName = 40;

std::string percent(double share) {
    return std::format("{:.1f} %", 100 * share);
}

std::string sizeLine(const ClassSize& size) {
    const std::string warning = warningText(size.warning);
    return std::format("{:>9}  {}{}\n", grouped(size.examples), printable(size.name),
                       warning.empty() ? "" : "  (" + warning + ')');
}

std::string phrasesText(const std::vector<WeighedPhrase>& phrases, bool withWeights) {
    std::vector<std::string> parts;
    parts.reserve(phrases.size());
    for (const WeighedPhrase& phrase : phrases) {
        parts.push_back(withWeights ? std::format("{} ({:+.2f})", phrase.text, phrase.weight) : phrase.text);
    }
    return joined(parts, ", ");
}

std::string headlineText(const EvaluationReport& report, const Evaluation& result) {
    const std::string method = report.settings.method.empty() ? "The starter topics" : report.settings.method;
    std::string text = std::format("{} on {}", method, counted(result.examples, "example", "examples"));
    text += report.folds == 0 ? ".\n"
                              : std::format(" in {} folds, with {} kept together.\n", report.folds,
                                            counted(report.nearDuplicates, "near-duplicate", "near-duplicates"));
    text += std::format("The likeliest class is right for {}, and its grade is off by {:.1f} points on average.\n",
                        percent(result.accuracy), 100 * result.calibrationError);
    text += std::format("At a least grade of {}, {} get a label, and {} of those are right.\n", report.leastGrade,
                        percent(result.coverage.answered), percent(result.coverage.right));
    return result.garbage == 0
               ? text
               : text + std::format("{} of {} of garbage are Unclassified.\n", grouped(result.garbageRejected),
                                    counted(result.garbage, "example", "examples"));
}

std::string ratesText(const Evaluation& result, std::size_t nameWidth) {
    constexpr std::string_view row = "{:>4}  {}  {:>8} {:>9} {:>8} {:>8}\n";
    const auto line = [&](const std::string& number, const std::string& name, const std::string& examples,
                          const Rates& rates) {
        return std::format(row, number, fitted(name, nameWidth), examples, percent(rates.precision),
                           percent(rates.recall), percent(rates.f1));
    };
    std::string text = '\n' + std::format(row, "", fitted("Class", nameWidth), "Examples", "Precision", "Recall", "F1");
    for (std::size_t number = 0; const ClassResult& one : result.classes) {
        text += line(std::to_string(++number), one.name, grouped(one.examples), one.rates);
    }
    return text + line("", "Macro average", "", result.macro) + line("", "Micro average", "", result.micro);
}

/// Rows and columns go by the numbers of the table of classes.
std::string matrixText(const Evaluation& result, std::size_t width) {
    std::map<std::string, std::map<std::string, std::size_t>> columns;
    for (const Confusion& cell : result.confusions) {
        columns[cell.answer][cell.truth] = cell.verdicts.size();
    }
    const std::size_t count = result.classes.size();
    std::vector<std::string> lines;
    for (std::size_t row = 0; row <= count; ++row) {
        lines.push_back(std::format("{:>4}", row == 0 ? "" : std::to_string(row)));
    }
    for (std::size_t number = 1; number <= count + 1 && lines[0].size() <= width; ++number) {
        std::map<std::string, std::size_t>& column = columns[number > count ? "" : result.classes[number - 1].name];
        std::vector<std::string> cells{number > count ? "-" : std::to_string(number)};
        for (const ClassResult& row : result.classes) {
            cells.push_back(column.contains(row.name) ? std::to_string(column[row.name]) : ".");
        }
        const std::size_t cellWidth = 1 + std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t row = 0; row <= count; ++row) {
            lines[row] += std::format("{:>{}}", cells[row], cellWidth);
        }
    }
    if (lines[0].size() > width) {
        return "\nThe confusion matrix is too wide for here; --verbose prints it.\n";
    }
    std::string text =
        "\nConfusion: a row for each true class, a column for each answer, and - for Unclassified\n" + lines[0] + '\n';
    for (std::size_t row = 0; row < count; ++row) {
        text += result.classes[row].implied ? "" : lines[row + 1] + '\n';
    }
    return text;
}

/// Drops the parents that only repeat the figures of their one subclass.
Evaluation withoutMereParents(Evaluation result) {
    std::vector<ClassResult> kept;
    for (const ClassResult& one : result.classes) {
        const auto repeats = [&](const ClassResult& other) {
            return parentClass(other.name) == one.name && other.examples == one.examples &&
                   other.answers == one.answers;
        };
        if (!one.implied || std::ranges::none_of(result.classes, repeats)) {
            kept.push_back(one);
        }
    }
    result.classes = std::move(kept);
    return result;
}

std::string listText(std::string_view heading, const std::vector<std::string>& lines, bool all) {
    const std::size_t shown = all ? lines.size() : std::min(lines.size(), mostListed);
    std::string text = lines.empty() ? "" : std::format("\n{}\n", heading);
    for (const std::string& line : std::span(lines).first(shown)) {
        text += printable(line) + '\n';
    }
    return shown == lines.size() ? text
                                 : text + std::format("  and {} more; --verbose lists all\n",
                                                      grouped(std::ssize(lines) - static_cast<std::int64_t>(shown)));
}

std::string rulesText(const std::vector<std::string>& rules) {
    return rules.empty()
               ? "This method has no rules.\n"
               : listText(
                     "The first rule that fits decides. Each shows on how many examples it was right, of how many.",
                     rules, true);
}

std::string groundsText(const Grounds& grounds, std::size_t width) {
    std::string text =
        wrapped("    Rule:    ", grounds.rule, width) + wrapped("    Votes:   ", joined(grounds.voters, ", "), width);
    for (const Neighbour& one : grounds.neighbours) {
        text += wrapped("    Like:    ", std::format("{} ({:.2f}, {})", one.opening, one.similarity, one.name), width);
    }
    return text;
}

std::vector<std::string> confusionLines(std::vector<Confusion> cells) {
    std::erase_if(cells, [](const Confusion& cell) { return !cell.isMistake(); });
    std::ranges::stable_sort(cells, std::greater(), [](const Confusion& cell) { return cell.verdicts.size(); });
    std::vector<std::string> lines;
    lines.reserve(cells.size());
    for (const Confusion& cell : cells) {
        lines.push_back(
            std::format("{:>7}  {} taken for {}", grouped(std::ssize(cell.verdicts)), cell.truth, cell.answer));
    }
    return lines;
}

} // namespace

std::string warningText(ClassWarning warning) {
    constexpr std::array texts{"", "the only class", "few examples", "far smaller than the largest"};
    return texts.at(static_cast<std::size_t>(warning));
}

std::string sizesText(const ClassSizes& sizes) {
    std::string text;
    for (const ClassSize& size : sizes.classes) {
        text += sizeLine(size);
    }
    return sizes.withSeveral == 0 ? text
                                  : text + std::format("{} in more than one class.\n",
                                                       counted(sizes.withSeveral, "example is", "examples are"));
}

std::string listingText(const ClassListing& listing, std::size_t width) {
    const ClassesState& state = listing.state;
    std::string text =
        state.trained
            ? std::format("{} from {}, with {}{}.\n", counted(std::ssize(state.sizes.classes), "class", "classes"),
                          counted(state.sizes.examples, "example", "examples"), state.settings.method,
                          state.recipe.empty() ? "" : " (" + state.recipe + ')')
            : "The starter topics are in use, until \"perigist train\" learns your own classes.\n";
    for (std::size_t index = 0; index < state.sizes.classes.size(); ++index) {
        text += sizeLine(state.sizes.classes[index]);
        text += listing.phrases.empty()
                    ? ""
                    : wrapped(std::string(13, ' '), phrasesText(listing.phrases[index], false), width);
    }
    std::vector<std::string> sources;
    std::ranges::transform(state.sources, std::back_inserter(sources), &ExampleSource::path);
    return text + wrapped("Sources:     ", joined(sources, ", "), width) +
           std::format("Corrections: {}\n", grouped(state.lessons)) +
           wrapped("Garbage:     ", state.settings.garbageClass, width) +
           wrapped("Banned:      ", joined(state.settings.bannedPhrases, "; "), width) +
           std::format("Least grade: {}\n", state.leastGrade) + (listing.rules ? rulesText(*listing.rules) : "");
}

std::string explanationText(const Explanation& explanation, std::size_t width) {
    const std::string phrases = wrapped("    For:     ", phrasesText(explanation.inFavour, true), width) +
                                wrapped("    Against: ", phrasesText(explanation.against, true), width) +
                                groundsText(explanation.grounds, width);
    return "  " + printable(explanation.name) + (phrases.empty() ? ": no phrase says anything\n" : '\n' + phrases);
}

std::string evaluationText(const EvaluationReport& report, bool all, std::size_t width) {
    const Evaluation result =
        withoutMereParents(evaluationOf(report.verdicts, report.settings.garbageClass, report.leastGrade));
    std::size_t nameWidth = columnsOf("Macro average");
    for (const ClassResult& one : result.classes) {
        nameWidth = std::min(std::max(nameWidth, columnsOf(one.name)), widestClassName);
    }
    std::vector<std::string> misfiled;
    misfiled.reserve(result.misfiled.size());
    for (const auto& [index, suggestion] : result.misfiled) {
        const Verdict& verdict = report.verdicts[index];
        misfiled.push_back(std::format("{:>5.0f} %  {}, not {}: {}", 100 * suggestion.probability, suggestion.name,
                                       joined(verdict.truth, ", "), verdict.name));
    }
    std::string tradeOff = "\nLeast grade  Labelled    Right\n";
    for (const float leastGrade : shownLeastGrades) {
        const Coverage coverage = coverageOf(report.verdicts, report.settings.garbageClass, leastGrade);
        tradeOff +=
            std::format("{:>11.2f} {:>9} {:>8}\n", leastGrade, percent(coverage.answered), percent(coverage.right));
    }
    return headlineText(report, result) + ratesText(result, nameWidth) +
           matrixText(result, all ? std::numeric_limits<std::size_t>::max() : width) +
           listText("Commonest confusions", confusionLines(result.confusions), all) +
           listText("Looks misfiled", misfiled, all) + tradeOff;
}

} // namespace perigist::cli
