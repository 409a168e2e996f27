// The player's database as a window uses it. It never throws for a bad disk or file: it reports and goes on.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "store/database_file.hpp"
#include "store/salvage.hpp"
#include "store/writer.hpp"

namespace fruitdrop::store {

struct Problem {
    enum class Type {
        /// `detail` is where it is kept. The store now holds a new database, with what could be read.
        Damaged,
        Newer,
        /// `detail` is the cause.
        CannotSave,
    };

    Type type;
    std::string detail{};
    Salvaged salvaged{};
};

/// Whatever was read at one revision may be out of date at another.
struct Revision {
    /// This goes up when a damaged file has been replaced.
    int file = 0;
    std::uint64_t commits = 0;

    bool operator==(const Revision&) const = default;
};

class Store {
public:
    /// With no folder, nothing is kept.
    explicit Store(std::optional<std::filesystem::path> folder);

    /// `query(database, values...)`, or its empty result if that fails. It never waits for a lock.
    template <typename Query, typename... Values>
    auto read(Query query, const Values&... values) {
        std::invoke_result_t<Query, Database&, const Values&...> result{};
        run_reading([&](Database& database) { result = query(database, values...); });
        return result;
    }

    /// Notes `query(database, values...)` for the next commit().
    template <typename Query, typename... Values>
    void write(std::string key, Query query, const Values&... values) {
        writes_.push_back({std::move(key), [=](Database& database) { query(database, values...); }});
    }

    /// Hands the writes to the writer's thread, and returns at once. If they fail they are tried again with
    /// the next.
    void commit();
    /// As commit(), but waits for the writes. The window never calls it.
    void flush();
    void add_chore(Chore chore) { writer_->add_chore(std::move(chore)); }

    [[nodiscard]] bool is_writing() const { return writer_->is_busy(); }
    [[nodiscard]] Revision revision() const { return {files_opened_, writer_->commits()}; }

    /// Deals with what has gone wrong since the last call, and returns it. A lasting failure comes once.
    std::vector<Problem> take_problems();

private:
    void run_reading(const std::function<void(Database&)>& reading);
    void open(bool known_damaged);
    Connections connect(bool known_damaged);
    Connections connect_in_memory();

    std::optional<std::filesystem::path> folder_;
    std::optional<Connections> connections_;
    std::optional<Writer> writer_;
    std::vector<Write> writes_;
    std::optional<DatabaseError> read_failure_;
    int files_opened_ = 0;
    bool failing_ = false;
    std::vector<Problem> problems_;
};

}  // namespace fruitdrop::store
