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

/// The first alternative is NULL.
using Value = std::variant<std::monostate, std::int64_t, std::string>;
using Record = std::vector<Value>;

/// A running query. Columns are read from left to right.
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
        /// This creates the file if it is missing.
        ReadWrite,
        /// This takes no lock, and ignores the files beside the database.
        ReadWithoutLock,
        /// This applies a write-ahead log without making its index, and so works in a read-only folder.
        ReadWithLog,
    };

    Database(const std::filesystem::path& file, Access access);
    /// A database in memory. Connections that give the same name share one, and an empty name is private.
    static Database in_memory(const std::string& name = "");

    /// A database in memory that starts as the file `bytes`.
    static Database from_bytes(std::string_view bytes);
    /// The database as a file.
    std::string bytes();

    /// How long a statement waits for another connection's lock before it fails as busy.
    void set_patience(std::chrono::milliseconds patience);
    /// Replaces all that `target` holds, in one transaction.
    void copy_to(Database& target);
    /// What SQLite's check of the pages finds wrong first, if anything.
    std::optional<std::string> first_fault();

    /// Several statements, with no values.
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

    /// For a statement that is run many times.
    Row prepare(std::string_view sql) { return {connection_.get(), sql}; }

    /// What `read` makes of each row.
    template <typename Read, typename... Values>
    auto list(Read read, std::string_view sql, const Values&... values) {
        std::vector<std::invoke_result_t<Read, Row&>> items;
        for_each([&](Row& row) { items.push_back(std::invoke(read, row)); }, sql, values...);
        return items;
    }

    /// All of `work`, or none of it.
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

    /// Whether the file has been renamed or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;

private:
    Database(const std::string& uri, int flags);
    void roll_back();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace fruitdrop::store
