#pragma once

#include "core/error.h"
#include "core/hash.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <system_error>
#include <variant>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace perigist {

struct Blob {
    std::string_view bytes;
};

/// A parameter of a statement. It refers to its text, which the statement copies.
class Value {
public:
    // NOLINTBEGIN(google-explicit-constructor): parameters are written as plain lists.
    Value(std::nullptr_t) {}
    Value(const std::string& text) : value_(&text) {}
    Value(Blob blob) : value_(blob) {}
    template <std::integral T>
    Value(T number) : value_(static_cast<std::int64_t>(number)) {}
    // NOLINTEND(google-explicit-constructor)

    void bindTo(SQLite::Statement& statement, int index) const;

private:
    std::variant<std::monostate, std::int64_t, const std::string*, Blob> value_;
};

class Database;

/// The rows of a running query. Text and blobs are valid until the next row.
class Rows {
public:
    Rows(const Database& database, std::shared_ptr<SQLite::Statement> statement)
        : database_(&database), statement_(std::move(statement)) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    [[nodiscard]] bool next();
    enum class Type : std::uint8_t { Null, Integer, Text, Blob };
    [[nodiscard]] Type type(int column) const;
    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] std::string_view bytes(int column) const;
    [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }

    template <std::integral T = std::int64_t>
    [[nodiscard]] T number(int column) const {
        return static_cast<T>(integer(column));
    }

private:
    [[nodiscard]] std::int64_t integer(int column) const;

    const Database* database_;
    std::shared_ptr<SQLite::Statement> statement_;
};

/// One connection to an archive, for one thread at a time. Every failure is an Error that names the file.
class Database {
public:
    enum class IfMissing : std::uint8_t { Fail, Create };
    /// Opens a file whose tables the caller sees to.
    struct AsItIs {};

    /// Throws ArchiveMissing, NotAnArchive or ArchiveTooNew, and then has changed nothing.
    Database(const std::filesystem::path& path, IfMissing ifMissing);
    Database(const std::filesystem::path& path, IfMissing ifMissing, AsItIs /*tag*/);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Prepared statements are kept, so `sql` should be one of few, with what varies in `values`.
    [[nodiscard]] Rows query(std::string_view sql, std::initializer_list<Value> values = {});
    /// For SQL that was put together for one use.
    [[nodiscard]] Rows queryOnce(const std::string& sql, std::span<const Value> values);
    void execute(std::string_view sql, std::initializer_list<Value> values = {});
    void execute(std::string_view sql, std::span<const Value> values);
    /// Returns the new row's id.
    std::int64_t insert(std::string_view sql, std::initializer_list<Value> values);
    /// The first column of the first row; 0 if it is null or there is none.
    [[nodiscard]] std::int64_t number(std::string_view sql, std::initializer_list<Value> values = {});
    void executeScript(const char* sql);
    bool tryScript(const char* sql) noexcept;

    /// Makes queries throw Cancelled soon after a stop is requested.
    void stopWith(std::stop_token stop);
    [[nodiscard]] const std::stop_token& stopToken() const { return stop_; }

private:
    friend class Rows;

    [[noreturn]] void rethrow() const;
    [[nodiscard]] std::shared_ptr<SQLite::Statement> prepared(std::string_view sql);
    [[nodiscard]] Rows start(std::shared_ptr<SQLite::Statement> statement, std::span<const Value> values) const;

    std::filesystem::path path_;
    std::stop_token stop_;
    std::unique_ptr<SQLite::Database> connection_;
    std::map<std::string, std::shared_ptr<SQLite::Statement>, std::less<>> statements_;
};

/// For a failure to write an archive or a file beside it.
[[noreturn]] void throwArchiveError(const std::filesystem::path& path, std::error_code cause);

/// Rolls back unless committed. A reading transaction sees one state of the archive throughout.
class Transaction {
public:
    enum class Kind : std::uint8_t { Read, Write };

    Transaction(Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database* database_;
    bool open_ = true;
};

} // namespace perigist
