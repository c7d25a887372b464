#include "archive/database.h"

#include "archive/opening.h"
#include "platform/platform.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <cerrno>
#include <mutex>
#include <thread>

namespace perigist {
namespace {

/// Tries every millisecond, for half a minute. SQLite's own handler backs off to ten tries a second, and would miss
/// the short gaps between a job's batches.
int waitForLock(void* /*context*/, int tries) {
    constexpr int mostTries = 30'000;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return tries < mostTries ? 1 : 0;
}

void createFile(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error) {
        platform::createPrivateFile(path, error);
    }
    if (error) {
        throwArchiveError(path, error);
    }
}

} // namespace

void Value::bindTo(SQLite::Statement& statement, int index) const {
    if (const auto* number = std::get_if<std::int64_t>(&value_)) {
        statement.bind(index, *number);
    } else if (const auto* text = std::get_if<const std::string*>(&value_)) {
        statement.bind(index, **text);
    } else if (const auto* blob = std::get_if<Blob>(&value_)) {
        // A null pointer would bind NULL.
        statement.bind(index, blob->bytes.empty() ? "" : blob->bytes.data(), static_cast<int>(blob->bytes.size()));
    } else {
        statement.bind(index);
    }
}

Rows::~Rows() {
    statement_->tryReset();
}

bool Rows::next() {
    try {
        return statement_->executeStep();
    } catch (const SQLite::Exception&) {
        database_->rethrow();
    }
}

Rows::Type Rows::type(int column) const {
    const SQLite::Column value = statement_->getColumn(column);
    if (value.isNull() || value.isInteger()) {
        return value.isNull() ? Type::Null : Type::Integer;
    }
    return value.isBlob() ? Type::Blob : Type::Text;
}

bool Rows::isNull(int column) const {
    return statement_->isColumnNull(column);
}

std::string_view Rows::bytes(int column) const {
    const SQLite::Column value = statement_->getColumn(column);
    const void* data = value.getBlob(); // Before the size, as SQLite's manual asks.
    return {static_cast<const char*>(data), static_cast<std::size_t>(value.getBytes())};
}

std::int64_t Rows::integer(int column) const {
    return statement_->getColumn(column).getInt64();
}

Database::Database(const std::filesystem::path& path, IfMissing ifMissing) : Database(path, ifMissing, AsItIs()) {
    prepareSchema(*this, ifMissing);
}

Database::Database(const std::filesystem::path& path, IfMissing ifMissing, AsItIs /*tag*/)
    : path_(std::filesystem::absolute(path)) {
    static std::once_flag configured;
    // The statistics put every allocation of every connection behind one lock.
    std::call_once(configured, [] { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); });

    std::error_code error;
    const platform::FileStatus status = platform::fileStatus(path_.string(), error);
    if (!error && status.type != platform::FileType::Regular) {
        throw Error(Fault::NotAnArchive, {path_.string()});
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw Error(Fault::ArchiveUnusable, {path_.string(), error.message()});
    }
    if (error && ifMissing == IfMissing::Fail) {
        throw Error(Fault::ArchiveMissing, {path_.string()});
    }
    if (error) {
        createFile(path_);
    }
    try {
        connection_ = std::make_unique<SQLite::Database>(path_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
        sqlite3_busy_handler(connection_->getHandle(), waitForLock, nullptr);
    } catch (const SQLite::Exception&) {
        rethrow();
    }
}

Database::~Database() = default;

Rows Database::query(std::string_view sql, std::initializer_list<Value> values) {
    return start(prepared(sql), values);
}

std::shared_ptr<SQLite::Statement> Database::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        try {
            found = statements_.emplace(sql, std::make_shared<SQLite::Statement>(*connection_, std::string(sql))).first;
        } catch (const SQLite::Exception&) {
            rethrow();
        }
    }
    return found->second;
}

Rows Database::queryOnce(const std::string& sql, std::span<const Value> values) {
    try {
        return start(std::make_shared<SQLite::Statement>(*connection_, sql), values);
    } catch (const SQLite::Exception&) {
        rethrow();
    }
}

Rows Database::start(std::shared_ptr<SQLite::Statement> statement, std::span<const Value> values) const {
    try {
        for (int index = 1; const Value& value : values) {
            value.bindTo(*statement, index++);
        }
    } catch (const SQLite::Exception&) {
        rethrow();
    }
    return {*this, std::move(statement)};
}

void Database::execute(std::string_view sql, std::initializer_list<Value> values) {
    static_cast<void>(query(sql, values).next());
}

void Database::execute(std::string_view sql, std::span<const Value> values) {
    static_cast<void>(start(prepared(sql), values).next());
}

std::int64_t Database::insert(std::string_view sql, std::initializer_list<Value> values) {
    execute(sql, values);
    return connection_->getLastInsertRowid();
}

std::int64_t Database::number(std::string_view sql, std::initializer_list<Value> values) {
    Rows rows = query(sql, values);
    return rows.next() ? rows.number(0) : 0;
}

void Database::executeScript(const char* sql) {
    try {
        connection_->exec(sql);
    } catch (const SQLite::Exception&) {
        rethrow();
    }
}

bool Database::tryScript(const char* sql) noexcept {
    return connection_->tryExec(sql) == SQLITE_OK;
}

void Database::stopWith(std::stop_token stop) {
    constexpr int stepsBetweenChecks = 10'000;
    stop_ = std::move(stop);
    const auto isStopped = [](void* token) {
        return static_cast<int>(static_cast<std::stop_token*>(token)->stop_requested());
    };
    sqlite3_progress_handler(connection_->getHandle(), stepsBetweenChecks, isStopped, &stop_);
}

void Database::rethrow() const {
    try {
        throw;
    } catch (const SQLite::Exception& error) {
        constexpr unsigned primaryCode = 0xFF;
        switch (static_cast<unsigned>(error.getErrorCode()) & primaryCode) {
        case SQLITE_INTERRUPT:
            throw Error(Fault::Cancelled);
        case SQLITE_NOTADB:
            throw Error(Fault::NotAnArchive, {path_.string()});
        case SQLITE_CORRUPT:
            throw Error(Fault::ArchiveDamaged, {path_.string()});
        case SQLITE_BUSY:
            throw Error(Fault::ArchiveBusy, {path_.string()});
        case SQLITE_READONLY:
            throw Error(Fault::ArchiveReadOnly, {path_.string()});
        case SQLITE_FULL:
            throw Error(Fault::DiskFull, {path_.string()});
        case SQLITE_IOERR:
        case SQLITE_CANTOPEN: // The system knows more, as when there is no room for the log's index.
            if (const int cause = connection_ ? sqlite3_system_errno(connection_->getHandle()) : 0; cause != 0) {
                // SQLite tries to read a log that it cannot create, so a read-only folder shows as a missing file.
                throwArchiveError(path_, {cause == ENOENT ? EACCES : cause, std::generic_category()});
            }
            [[fallthrough]];
        default:
            throw Error(Fault::ArchiveUnusable, {path_.string(), error.what()});
        }
    }
}

void throwArchiveError(const std::filesystem::path& path, std::error_code cause) {
    if (cause == std::errc::no_space_on_device || cause.value() == EDQUOT) {
        throw Error(Fault::DiskFull, {path.string()});
    }
    if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system) {
        throw Error(Fault::ArchiveReadOnly, {path.string()});
    }
    throw Error(Fault::ArchiveUnusable, {path.string(), cause.message()});
}

Transaction::Transaction(Database& database, Kind kind) : database_(&database) {
    // A writer takes its lock at once: one that upgrades a read lock later fails without waiting.
    database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (open_) {
        // After some errors SQLite has rolled back by itself, and then this fails harmlessly.
        database_->tryScript("ROLLBACK");
    }
}

void Transaction::commit() {
    database_->execute("COMMIT");
    open_ = false;
}

} // namespace perigist
