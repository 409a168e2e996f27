// One SQLite connection. Values are always bound, never pasted into the SQL.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace fruitdrop::store {

class DatabaseError : public std::runtime_error {
public:
    enum class Cause { Damaged, Busy, Newer, Other };

    DatabaseError(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

/// A value holds std::monostate for SQL's NULL.
using Value = std::variant<std::monostate, std::int64_t, std::string>;
using Record = std::vector<Value>;

/// A row is the current result of a running query. Its columns are read from left to right.
class Row {
public:
    [[nodiscard]] std::int64_t number();
    [[nodiscard]] int integer() { return static_cast<int>(number()); }
    [[nodiscard]] std::optional<int> integer_or_null();
    [[nodiscard]] bool flag() { return number() != 0; }
    [[nodiscard]] std::optional<bool> flag_or_null() {
        const std::optional<int> value = integer_or_null();
        return value ? std::optional(*value != 0) : std::nullopt;
    }
    [[nodiscard]] std::string text();

    /// Runs a statement from Database::prepare(). Returns how many rows it changed.
    int run(const Record& values);

private:
    friend class Database;

    Row(sqlite3* connection, std::string_view sql);
    void bind(std::optional<std::int64_t> value);
    void bind(std::string_view value);
    bool next();

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

class Database {
public:
    enum class Access {
        /// Opens the file to read and write, and creates it if it is missing.
        ReadWrite,
        /// Reads the file without a lock, and ignores any journal or log beside it.
        ReadWithoutLock,
        /// Applies a write-ahead log without writing its index, and so works in a read-only folder.
        ReadWithLog,
    };

    Database(const std::filesystem::path& file, Access access);
    /// Opens a database in memory. Connections with the same name share one, and an empty name is private.
    static Database in_memory(const std::string& name = "");

    /// Opens a database in memory that starts as a copy of the file `bytes`.
    static Database from_bytes(std::string_view bytes);
    /// Returns the bytes of a file that would hold the database.
    std::string bytes();

    /// Sets how long a statement waits for another connection's lock before it fails as busy.
    void set_patience(std::chrono::milliseconds patience);
    /// Replaces all that `target` holds, in one transaction.
    void copy_to(Database& target);
    /// Returns what SQLite's check of the pages finds wrong first, if anything.
    std::optional<std::string> first_fault();

    /// Runs several statements, which take no values.
    void run_script(const std::string& sql);

    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        for_each([](Row& /*row*/) {}, sql, values...);
    }

    template <typename Visit, typename... Values>
    void for_each(Visit visit, std::string_view sql, const Values&... values) {
        Row row(connection_.get(), sql);
        (row.bind(values), ...);
        while (row.next()) visit(row);
    }

    /// Compiles a statement once, so that Row::run() can run it many times.
    Row prepare(std::string_view sql) { return {connection_.get(), sql}; }

    /// Returns what `read` makes of each row.
    template <typename Read, typename... Values>
    auto list(Read read, std::string_view sql, const Values&... values) {
        std::vector<std::invoke_result_t<Read, Row&>> items;
        for_each([&](Row& row) { items.push_back(std::invoke(read, row)); }, sql, values...);
        return items;
    }

    /// Runs `work` in a transaction, which is rolled back if `work` throws.
    template <typename Work>
    void transaction(Work work) {
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

    /// Returns whether the file has been renamed or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;

private:
    Database(const std::string& uri, int flags);
    void roll_back();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace fruitdrop::store
