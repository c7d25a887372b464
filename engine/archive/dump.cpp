#include "archive/dump.h"

#include "archive/opening.h"
#include "archive/packing.h"
#include "core/file.h"
#include "core/strings.h"
#include "formats/json_record.h"
#include "text/decoding.h"

#include <absl/strings/escaping.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <format>
#include <fstream>

namespace perigist {
namespace {

using Line = nlohmann::ordered_json;
using Tables = std::vector<std::pair<std::string, std::vector<std::string>>>;

/// Many readers of JSON round larger numbers.
constexpr std::int64_t largestExactNumber = std::int64_t{1} << 53;
constexpr std::int64_t rowsBetweenReports = 256;

/// With their columns. SQLite's table of the last keys comes first, as rows of the others then add to it.
Tables tablesOf(Database& database) {
    Tables tables;
    for (Rows rows = database.query("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
                                    "WHERE t.type = 'table' AND t.name != 'cards' AND t.name NOT GLOB 'search*' "
                                    "ORDER BY t.name != 'sqlite_sequence', t.name, c.cid");
         rows.next();) {
        if (tables.empty() || tables.back().first != rows.bytes(0)) {
            tables.emplace_back(rows.text(0), std::vector<std::string>());
        }
        tables.back().second.push_back(rows.text(1));
    }
    return tables;
}

Line wrapped(const char* kind, std::string_view bytes) {
    return {{kind, absl::Base64Escape({bytes.data(), bytes.size()})}};
}

Line cellOf(const Rows& row, int column, std::string_view name) {
    const Rows::Type type = row.type(column);
    if (type == Rows::Type::Integer) {
        const std::int64_t number = row.number(column);
        if (name.ends_with("_day")) {
            const auto day = static_cast<Day>(number);
            return day == undatedDay ? "undated" : Date{day, day}.iso();
        }
        const bool exact = number > -largestExactNumber && number < largestExactNumber;
        return exact ? Line(number) : Line{{"integer", std::to_string(number)}};
    }
    if (type == Rows::Type::Null) {
        return {};
    }
    if (type == Rows::Type::Text) { // A path can be in any encoding.
        return isValidUtf8(row.bytes(column)) ? Line(row.text(column)) : wrapped("text", row.bytes(column));
    }
    try {
        return name == "text" ? Line(unpackText(row.bytes(column))) : wrapped("bytes", row.bytes(column));
    } catch (const Error&) { // A text that is lost is kept as it is, and the rest is saved.
        return wrapped("bytes", row.bytes(column));
    }
}

/// `kept` holds the bytes that the value refers to. Throws whatever is in the way.
Value valueOf(const Line& cell, std::string_view name, std::deque<std::string>& kept) {
    if (cell.is_null() || cell.is_number_integer()) {
        return cell.is_null() ? Value(nullptr) : Value(cell.get<std::int64_t>());
    }
    if (cell.is_string()) {
        const auto& text = cell.get_ref<const std::string&>();
        if (name.ends_with("_day")) {
            return text == "undated" ? undatedDay : Date::fromIso(text).value().first;
        }
        return name == "text" ? Value(Blob{kept.emplace_back(packText(text))}) : Value(text);
    }
    if (cell.contains("integer")) {
        return std::stoll(cell.at("integer").get<std::string>());
    }
    const bool isText = cell.contains("text");
    if (!absl::Base64Unescape(cell.at(isText ? "text" : "bytes").get_ref<const std::string&>(), &kept.emplace_back())) {
        throw std::invalid_argument("base64");
    }
    return isText ? Value(kept.back()) : Value(Blob{kept.back()});
}

void insertRow(Database& database, const Tables& tables, const Line& line) {
    const auto table = std::ranges::find(tables, line.at("table").get<std::string>(), &Tables::value_type::first);
    if (table == tables.end()) {
        throw std::invalid_argument("table");
    }
    std::deque<std::string> kept;
    std::vector<Value> values;
    for (const std::string& column : table->second) {
        values.push_back(valueOf(line.at("row").at(column), column, kept));
    }
    database.execute(std::format("INSERT INTO {} VALUES({})", table->first,
                                 joined(std::vector<std::string>(values.size(), "?"), ",")),
                     values);
}

/// Returns whether the last line agrees with the number of rows. `number` is that of the line being read.
bool readRows(std::istream& in, Database& database, std::int64_t& number, const std::function<void()>& report) {
    const Tables tables = tablesOf(database);
    std::int64_t rows = 0;
    for (std::string text; ++number, std::getline(in, text);) {
        if (trimmed(text).empty()) {
            continue;
        }
        if (in.eof() && !Line::accept(text)) {
            break;
        }
        const Line line = Line::parse(text);
        if (line.contains("rows")) {
            return line.at("rows") == rows;
        }
        insertRow(database, tables, line);
        if (++rows % rowsBetweenReports == 0) {
            report();
        }
    }
    return false;
}

} // namespace

void writeDump(Database& database, const PendingFile& file, const JobControl& control) {

    std::ofstream out(file.path(), std::ios::binary);
    const auto needWritten = [&] {
        if (!out) {
            file.fail({errno, std::generic_category()});
        }
    };
    out << Line{{exportMark, formatSteps().size()}}.dump() << '\n';
    std::int64_t written = 0;
    for (const auto& [table, columns] : tablesOf(database)) {
        for (Rows rows = database.queryOnce(std::format("SELECT * FROM {} NOT INDEXED", table), {}); rows.next();) {
            Line line{{"table", table}};
            for (int column = 0; const std::string& name : columns) {
                line["row"][name] = cellOf(rows, column++, name);
            }
            out << line.dump() << '\n';
            needWritten();
            if (++written % rowsBetweenReports == 0) {
                control.throwIfStopped();
                control.report({Stage::Copying, written});
            }
        }
    }
    out << Line{{"rows", written}}.dump() << '\n';
    out.close();
    needWritten();
}

bool isDump(const std::filesystem::path& file) {
    std::string start;
    try {
        File(file.string()).read(start, 64);
    } catch (const Error&) {
        throw Error(Fault::NotAnExport, {file.string()});
    }
    return startsAsExport(start);
}

void readDump(const std::filesystem::path& file, const std::filesystem::path& archive, const JobControl& control) {
    std::ifstream in(file, std::ios::binary);
    const auto size = static_cast<double>(std::filesystem::file_size(file));
    Database database(archive, Database::IfMissing::Fail, Database::AsItIs());
    std::int64_t number = 1;
    const auto broken = [&] { return Error(Fault::BrokenExport, {file.string(), std::to_string(number)}); };
    try {
        std::string first;
        std::getline(in, first);
        const auto format = Line::parse(first).at(exportMark).get<std::size_t>();
        if (format == 0 || format > formatSteps().size()) {
            throw format == 0 ? broken() : Error(Fault::ArchiveTooNew, {file.string()});
        }
        database.executeScript("PRAGMA page_size = 8192; PRAGMA cache_size = -65536");
        Transaction transaction(database, Transaction::Kind::Write);
        upgradeSchema(database, formatSteps().first(format));
        const bool whole = readRows(in, database, number, [&] {
            control.throwIfStopped();
            control.report({Stage::Copying, number, static_cast<double>(in.tellg()) / size});
        });
        if (!whole) {
            throw Error(Fault::ExportCutShort, {file.string()});
        }
        upgradeSchema(database, formatSteps());
        database.execute("DELETE FROM settings WHERE name = 'on a network'");
        transaction.commit();
    } catch (const Error& error) { // A row that breaks a rule of its table makes the archive unusable.
        throw error.fault() == Fault::ArchiveUnusable ? broken() : error;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw broken();
    }
}

} // namespace perigist
