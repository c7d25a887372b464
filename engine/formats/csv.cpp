#include "formats/csv.h"

#include "core/error.h"
#include "core/strings.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <new>

namespace perigist {
namespace {

/// By default libcsv's buffer for a long cell grows 128 bytes at a time.
constexpr std::size_t cellGrowth = std::size_t{1} << 20U;

struct Parsed {
    Table table;
    bool afterReturn = false; ///< The last row ended in CR, and no cell has come since.
    bool hasCells = false;
    bool quoteOpen = false; ///< At the end of the text.
};

struct Parser : csv_parser {
    Parser(unsigned char flags, char separator) : csv_parser{} {
        csv_init(this, flags);
        csv_set_delim(this, static_cast<unsigned char>(separator));
        csv_set_blk_size(this, cellGrowth);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() { csv_free(this); }
};

Parsed parse(std::string_view text, char separator, char quote = '"') {
    Parser parser(CSV_REPALL_NL, separator);
    csv_set_quote(&parser, static_cast<unsigned char>(quote));
    const auto onCell = [](void* bytes, std::size_t size, void* target) {
        auto& parsed = *static_cast<Parsed*>(target);
        parsed.table.addCell(size == 0 ? std::string_view() : trimmed({static_cast<const char*>(bytes), size}));
        parsed.hasCells = true;
    };
    const auto onRow = [](int ending, void* target) {
        auto& parsed = *static_cast<Parsed*>(target);
        if (parsed.hasCells || !parsed.afterReturn || ending != '\n') {
            parsed.table.endRow();
        }
        parsed.afterReturn = ending == '\r';
        parsed.hasCells = false;
    };
    Parsed parsed;
    parsed.table.isDelimited = true;
    const bool whole = csv_parse(&parser, text.data(), text.size(), onCell, onRow, &parsed) == text.size();
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.quoteOpen = csv_fini(&parser, onCell, onRow, &parsed) != 0;
    if (!whole) {
        throw std::bad_alloc();
    }
    return parsed;
}

bool isStrictCsv(std::string_view text, char separator) {
    Parser parser(CSV_STRICT, separator);
    return csv_parse(&parser, text.data(), text.size(), nullptr, nullptr, nullptr) == text.size();
}

std::size_t filledRows(const Table& table) {
    std::size_t filled = 0;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        filled += table.cells(row) > 0 ? 1 : 0;
    }
    return filled;
}

/// How many rows have the commonest number of cells. If that number is one, the separator does not separate.
std::size_t regularRows(const Table& table) {
    std::map<std::size_t, std::size_t> rowsWith;
    const std::size_t filled = filledRows(table);
    for (std::size_t row = 0; row < table.rows(); ++row) {
        rowsWith[table.cells(row)] += table.cells(row) > 1 ? 1 : 0;
    }
    const auto most = std::ranges::max_element(rowsWith, {}, [](const auto& one) { return one.second; });
    if (most == rowsWith.end() || most->second < std::min<std::size_t>(filled, 2)) {
        return 0;
    }
    // A single column of sentences has commas too, but its header has none.
    std::size_t first = 0;
    while (table.cells(first) == 0) {
        ++first;
    }
    const bool oneName = table.cells(first) == 1 && table.cell(first, 0).find(' ') == std::string_view::npos;
    return oneName && 2 * most->second < filled ? 0 : most->second;
}

} // namespace

Table parseCsv(std::string_view text) {
    constexpr std::size_t sampleBytes = 64U << 10U;
    char separator = '\0'; // None: one column.
    if (constexpr std::string_view hint = "sep="; text.starts_with(hint) && text.size() > hint.size()) {
        separator = text[hint.size()];
        text.remove_prefix(hint.size() + 1);
    } else {
        for (std::size_t best = 0; const char candidate : {'\t', ';', ',', '|'}) {
            if (const std::size_t rows = regularRows(parse(text.substr(0, sampleBytes), candidate).table);
                rows > best) {
                best = rows;
                separator = candidate;
            }
        }
    }
    Parsed parsed = parse(text, separator);
    // Many programs quote nothing, so a text that starts with a quotation mark would swallow the rows after it.
    // That shows where the file has more rows without quoting, and all of them regular.
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    if (separator != '\0' && (parsed.quoteOpen || (parsed.table.rows() < lines && !isStrictCsv(text, separator)))) {
        Table unquoted = parse(text, separator, '\0').table;
        if (regularRows(unquoted) == filledRows(unquoted)) {
            return unquoted;
        }
    }
    if (parsed.quoteOpen) {
        throw Error(Fault::BrokenRow, {std::to_string(parsed.table.rows() + 1)});
    }
    return std::move(parsed.table);
}

} // namespace perigist
