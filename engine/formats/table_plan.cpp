#include "formats/table_plan.h"

#include "dates/written_date.h"
#include "formats/column_names.h"
#include "formats/record.h"
#include "text/unicode.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <ranges>

namespace perigist {
namespace {

constexpr std::size_t headerSearchRows = 30;
constexpr std::size_t sampledRows = 500;
/// Names, places and statuses have fewer words than this on average, and sentences more.
constexpr double proseWords = 5;
/// A second column with this share of the first one's words could as well be the text.
constexpr double rivalShare = 0.5;
constexpr double mostlyDates = 0.6;
constexpr std::size_t longestName = 120;

std::size_t filledCells(const Table& table, std::size_t row) {
    std::size_t filled = 0;
    for (std::size_t column = 0; column < table.cells(row); ++column) {
        filled += table.cell(row, column).empty() ? 0 : 1;
    }
    return filled;
}

double wordsIn(std::string_view text) {
    constexpr double charactersPerUnspacedWord = 1.7;
    const auto characters = static_cast<double>(countCharacters(text));
    const bool unspaced = static_cast<double>(text.size()) > 2.5 * characters;
    return unspaced ? characters / charactersPerUnspacedWord : 1 + static_cast<double>(std::ranges::count(text, ' '));
}

/// How many cells of a row are short names for an id, a text or a date.
int knownNames(const Table& table, std::size_t row) {
    int known = 0;
    for (std::size_t column = 0; column < table.cells(row); ++column) {
        if (const std::string_view cell = table.cell(row, column); wordsIn(cell) <= 2 && cell.size() < longestName) {
            const std::string name = plainColumnName(cell);
            known +=
                nameFit(name, ColumnRole::Id) + nameFit(name, ColumnRole::Text) + nameFit(name, ColumnRole::Date) > 0
                    ? 1
                    : 0;
        }
    }
    return known;
}

/// A header has no day in it. It has a known name; or else no bare number and no sentence.
bool looksLikeNames(const Table& table, std::size_t row) {
    bool plain = true;
    for (std::size_t column = 0; column < table.cells(row); ++column) {
        const std::string_view cell = table.cell(row, column);
        if (const std::optional<WrittenDate> date = readDate(cell); date && date->date.isDay()) {
            return false;
        }
        const bool number = !cell.empty() && cell.find_first_not_of("0123456789.,-") == std::string_view::npos;
        plain = plain && !number && cell.size() <= longestName && !(cell.ends_with('.') && wordsIn(cell) >= 3);
    }
    return plain || knownNames(table, row) > 0;
}

/// The first row with known names, or that is about as full as most. Titles and notes above it have a cell or two.
void findHeader(const Table& table, TablePlan& plan) {
    const std::size_t searched = std::min(table.rows(), headerSearchRows);
    std::vector<std::size_t> fills{0};
    for (std::size_t row = 0; row < searched; ++row) {
        fills.resize(fills.size() + (filledCells(table, row) > 1 ? 1 : 0), filledCells(table, row));
    }
    std::ranges::sort(fills);
    const std::size_t usual = fills[fills.size() * 2 / 3];
    const auto isAbove = [&](std::size_t row) {
        return 3 * filledCells(table, row) <= 2 * usual && !(knownNames(table, row) > 1 && looksLikeNames(table, row));
    };
    std::size_t header = 0;
    while (header + 1 < searched && isAbove(header)) {
        ++header;
    }
    const bool named = looksLikeNames(table, header);
    plan.firstRow = header + (named ? 1 : 0);
    std::size_t width = 0;
    for (std::size_t row = header; row < table.rows(); ++row) {
        width = std::max(width, table.cells(row));
    }
    plan.headerCells = named && table.isDelimited ? table.cells(header) : width;
    for (std::size_t column = 0; column < width; ++column) {
        const std::string name = named ? collapseSpace(table.cell(header, column)) : "";
        plan.names.push_back(name.empty() ? "column " + std::to_string(column + 1) : name);
    }
}

struct Column {
    std::size_t index = 0;
    std::string name;   ///< Plain.
    double words = 0;   ///< In a filled cell, on average.
    double dates = 0;   ///< The share of filled cells that are days or months.
    double numbers = 0; ///< The share that could be a day number or Unix time.
    double times = 0;   ///< The share that could be Unix time, which few other numbers are like.
    double filled = 0;
};

std::vector<Column> describeColumns(const Table& table, const TablePlan& plan) {
    std::vector<Column> columns;
    const std::size_t step = ((table.rows() - plan.firstRow) / sampledRows) + 1;
    for (const std::string& name : plan.names) {
        Column column{columns.size(), plainColumnName(name)};
        for (std::size_t row = plan.firstRow; row < table.rows(); row += step) {
            if (const std::string_view cell = table.cell(row, column.index); !cell.empty()) {
                const std::optional<WrittenDate> date = readDate(cell);
                const bool isCounted = countedDate(cell).has_value();
                ++column.filled;
                column.numbers += isCounted ? 1 : 0;
                column.times += isCounted && cell.substr(0, cell.find_first_of(".,")).size() > 5 ? 1 : 0;
                column.words += date ? 1 : wordsIn(cell);
                column.dates += date && (!date->date.isYear() || nameFit(column.name, ColumnRole::Date) > 0) ? 1 : 0;
            }
        }
        column.words /= std::max(column.filled, 1.0);
        column.numbers /= std::max(column.filled, 1.0);
        column.times /= std::max(column.filled, 1.0);
        column.dates /= std::max(column.filled, 1.0);
        columns.push_back(std::move(column));
    }
    return columns;
}

bool isUnique(const Table& table, const TablePlan& plan, std::size_t column) {
    absl::flat_hash_set<std::string_view, std::hash<std::string_view>> seen;
    for (std::size_t row = plan.firstRow; row < table.rows(); ++row) {
        if (const std::string_view cell = table.cell(row, column); !cell.empty() && !seen.insert(cell).second) {
            return false;
        }
    }
    return true;
}

class Planner {
public:
    Planner(const Table& table, TablePlan& plan) : table_(&table), plan_(&plan), free_(describeColumns(table, plan)) {}

    void takeNamed(ColumnRole role, const std::string& name) {
        const auto found = std::ranges::find(plan_->names, plainColumnName(name), plainColumnName);
        if (found != plan_->names.end()) {
            take(role, static_cast<std::size_t>(found - plan_->names.begin()));
        } else if (toAsciiLower(name) != "none") {
            throw Error(Fault::MissingColumn, {name, joined(plan_->names, ", ")});
        }
    }

    /// Among the columns that suit the role, the first with the best name.
    void find(ColumnRole role) {
        const Column* best = nullptr;
        int bestFit = 0;
        for (const Column& column : free_) {
            if (const int fit = fitOf(column, role); column.filled > 0 && fit > bestFit) {
                best = &column;
                bestFit = fit;
            }
        }
        if (best != nullptr) {
            take(role, best->index);
        }
    }

    void findText() {
        // A name counts for a column of a few words, unless the column of sentences beside it is named as well.
        const auto rank = [](const Column& column) {
            const int fit = nameFit(column.name, ColumnRole::Text);
            const bool titleOnly = fit == 0 && nameFit(column.name, ColumnRole::Title) > 0;
            if (column.words >= proseWords) {
                return titleOnly ? 1 : 3 + (2 * fit);
            }
            return fit == 3 ? 6 : (fit > 0 && column.words >= proseWords - 2 ? 2 : 0);
        };
        std::vector<Column> ranked = free_;
        std::ranges::stable_sort(ranked, std::greater(),
                                 [&](const Column& one) { return std::pair(rank(one), one.words * one.filled); });
        if (ranked.empty() || rank(ranked[0]) == 0) {
            return;
        }
        std::vector<std::string> rivals;
        for (const Column& one : ranked) {
            if (rank(one) == rank(ranked[0]) &&
                one.words * one.filled >= rivalShare * ranked[0].words * ranked[0].filled) {
                rivals.push_back('"' + plan_->names[one.index] + '"');
            }
        }
        if (rivals.size() > 1) {
            throw Error(Fault::AmbiguousTextColumn, {joined(rivals, ", ")});
        }
        take(ColumnRole::Text, ranked[0].index);
    }

private:
    [[nodiscard]] int fitOf(const Column& column, ColumnRole role) const {
        const int fit = nameFit(column.name, role);
        if (role == ColumnRole::Date) { // Any column of dates will do, unless its name says that it is a deadline.
            const bool excluded = nameFit(column.name + " date", role) == 0;
            const bool counted = fit > 0 && (fit == 2 ? column.numbers : column.times) >= mostlyDates;
            return fit == 3 || counted || (column.dates >= mostlyDates && !excluded) ? fit + 1 : 0;
        }
        if (role == ColumnRole::Id) { // A bare "No." may count the rows of each export anew.
            const bool rowNumbers = fit < 2 && table_->cell(plan_->firstRow, column.index).size() == 1;
            return fit == 3 || (fit > 0 && !rowNumbers && column.words < 2 && isUnique(*table_, *plan_, column.index))
                       ? fit
                       : 0;
        }
        return column.dates < mostlyDates ? fit : 0;
    }

    void take(ColumnRole role, std::size_t index) {
        (*plan_)[role] = index;
        std::erase_if(free_, [&](const Column& column) { return column.index == index; });
    }

    const Table* table_;
    TablePlan* plan_;
    std::vector<Column> free_;
};

/// One date such as 25/12/2020 settles the order for the whole column.
DateOrder orderOf(const Table& table, const TablePlan& plan, std::size_t column) {
    std::array<std::string, 3> proofs;
    std::optional<std::size_t> openRow;
    for (std::size_t row = plan.firstRow; row < table.rows(); ++row) {
        const std::string_view cell = table.cell(row, column);
        if (const std::optional<WrittenDate> date =
                cell.size() > 4 && cell[4] == '-' && isAsciiDigit(cell[2]) ? std::nullopt : readDate(cell)) {
            std::string& proof = proofs.at(static_cast<std::size_t>(date->proves));
            proof = proof.empty() ? cell : proof;
            openRow = date->monthFirst && !openRow ? row : openRow;
        }
    }
    const auto& [any, dayFirst, monthFirst] = proofs;
    if (openRow && dayFirst.empty() && monthFirst.empty()) {
        throw Error(Fault::AmbiguousDateColumn,
                    {plan.names[column], std::string(table.cell(*openRow, column)), std::to_string(*openRow + 1)});
    }
    if (openRow && !dayFirst.empty() && !monthFirst.empty()) {
        throw Error(Fault::MixedDateColumn, {plan.names[column], dayFirst, monthFirst});
    }
    return monthFirst.empty() ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

} // namespace

Problem TablePlan::description() const {
    std::vector<std::string> uses;
    for (std::size_t role = 0; role < columns.size(); ++role) {
        if (const std::optional<std::size_t> column = columns.at(role)) {
            uses.push_back(std::string(columnRoleNames.at(role)) + " \"" + names[*column] + '"');
        }
    }
    return {Fault::ColumnsUsed, {joined(uses, ", ")}};
}

std::optional<TablePlan> planTable(const Table& table, const ReadOptions& options) {
    TablePlan plan;
    if (table.rows() == 0) {
        return std::nullopt;
    }
    findHeader(table, plan);
    if (std::ranges::all_of(std::views::iota(plan.firstRow, table.rows()),
                            [&](std::size_t row) { return filledCells(table, row) == 0; })) {
        return std::nullopt;
    }
    Planner planner(table, plan);
    const auto nameOf = [&](ColumnRole role) { return options.columns.at(static_cast<std::size_t>(role)); };
    using enum ColumnRole;
    for (const ColumnRole role : {Id, Text, Title, Date, Label}) {
        if (!nameOf(role).empty()) {
            planner.takeNamed(role, nameOf(role));
        }
    }
    if (nameOf(Text).empty()) {
        planner.findText();
    }
    if (!plan[Text]) {
        return std::nullopt;
    }
    for (const ColumnRole role : {Date, Id, Title, Label}) {
        if (nameOf(role).empty()) {
            planner.find(role);
        }
    }
    plan.order =
        options.dateOrder == DateOrder::Unknown && plan[Date] ? orderOf(table, plan, *plan[Date]) : options.dateOrder;
    return plan;
}

} // namespace perigist
