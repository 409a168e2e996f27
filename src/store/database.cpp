#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>

#include "base/platform.hpp"

namespace fruitdrop::store {
namespace {

DatabaseError::Cause cause_of(int status) {
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) return DatabaseError::Cause::Damaged;
    return status == SQLITE_BUSY ? DatabaseError::Cause::Busy : DatabaseError::Cause::Other;
}

void check(int status, sqlite3* connection) {
    if (status != SQLITE_OK) throw DatabaseError(cause_of(status), sqlite3_errmsg(connection));
}

void check(int status, sqlite3_stmt* statement) {
    check(status, sqlite3_db_handle(statement));
}

std::string uri_of(const std::filesystem::path& file, Database::Access access) {
    std::string uri = "file:";
    // With every byte escaped, no drive, share or question mark can be taken for another part of the URI.
    for (const char byte : std::filesystem::absolute(file).string())
        uri += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    if (access == Database::Access::ReadWithoutLock) uri += "?immutable=1";
    if (access == Database::Access::ReadWithLog) uri += fmt::format("?vfs={}", unlocked_sqlite_vfs());
    return uri;
}

constexpr int kReadAndWrite = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;

}  // namespace

Row::Row(sqlite3* connection, std::string_view sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr),
          connection);
    statement_.reset(prepared);
}

void Row::bind(std::optional<std::int64_t> value) {
    // A parameter that is left unbound is NULL.
    ++parameter_;
    if (value) check(sqlite3_bind_int64(statement_.get(), parameter_, *value), statement_.get());
}

void Row::bind(std::string_view value) {
    // A null pointer would bind NULL. The caller's values outlive the query, so SQLite needs no copy.
    const char* text = value.empty() ? "" : value.data();
    check(sqlite3_bind_text(statement_.get(), ++parameter_, text, static_cast<int>(value.size()), nullptr),
          statement_.get());
}

bool Row::next() {
    column_ = 0;
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status, statement_.get());
    return status == SQLITE_ROW;
}

int Row::run(const Record& values) {
    sqlite3_reset(statement_.get());
    sqlite3_clear_bindings(statement_.get());
    parameter_ = 0;
    for (const Value& value : values) {
        if (const auto* words = std::get_if<std::string>(&value)) {
            bind(*words);
        } else {
            const auto* integer = std::get_if<std::int64_t>(&value);
            bind(integer != nullptr ? std::optional(*integer) : std::nullopt);
        }
    }
    next();
    return sqlite3_changes(sqlite3_db_handle(statement_.get()));
}

std::int64_t Row::number() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

std::optional<int> Row::integer_or_null() {
    const bool is_null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
    const int value = integer();
    return is_null ? std::nullopt : std::optional(value);
}

std::string Row::text() {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
    return size == 0 ? std::string() : std::string(bytes, size);
}

Database::Database(const std::string& uri, int flags) : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(uri.c_str(), &opened, flags | SQLITE_OPEN_URI, nullptr);
    connection_.reset(opened);
    check(status, opened);
    set_patience(std::chrono::seconds(2));
}

Database::Database(const std::filesystem::path& file, Access access)
    : Database(uri_of(file, access), access == Access::ReadWrite ? kReadAndWrite : SQLITE_OPEN_READONLY) {
    // In exclusive mode SQLite keeps the log's index in memory, and so writes no file for it.
    if (access == Access::ReadWithLog) run("PRAGMA locking_mode = EXCLUSIVE");
}

Database Database::in_memory(const std::string& name) {
    return {name.empty() ? ":memory:" : fmt::format("file:/{}?vfs=memdb", name), kReadAndWrite};
}

Database Database::from_bytes(std::string_view bytes) {
    Database database = in_memory();
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) throw std::bad_alloc();
    std::ranges::copy(bytes, copy);
    check(sqlite3_deserialize(database.connection_.get(), "main", copy, std::ssize(bytes), std::ssize(bytes),
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE),
          database.connection_.get());
    return database;
}

std::string Database::bytes() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> copy(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!copy) throw std::bad_alloc();
    return {copy.get(), copy.get() + size};
}

void Database::set_patience(std::chrono::milliseconds patience) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
}

void Database::copy_to(Database& target) {
    sqlite3_backup* copying =
        sqlite3_backup_init(target.connection_.get(), "main", connection_.get(), "main");
    if (copying == nullptr) check(sqlite3_errcode(target.connection_.get()), target.connection_.get());
    const int status = sqlite3_backup_step(copying, -1);
    sqlite3_backup_finish(copying);
    if (status != SQLITE_DONE) throw DatabaseError(cause_of(status), sqlite3_errstr(status));
}

std::optional<std::string> Database::first_fault() {
    const std::string verdict = list(&Row::text, "PRAGMA quick_check(1)").at(0);
    return verdict == "ok" ? std::nullopt : std::optional(verdict);
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::roll_back() {
    // After a full disk SQLite may have rolled back already, and then this fails harmlessly.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace fruitdrop::store
