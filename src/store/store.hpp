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
        /// The database was damaged, and is kept at `detail`. A new one holds what could be read.
        Damaged,
        /// The database was missing or empty. `detail` is the backup that has taken its place.
        Lost,
        Newer,
        /// The database cannot be written, and `detail` is the cause.
        CannotSave,
    };

    Type type;
    std::string detail{};
    Salvaged salvaged{};
};

/// Whatever was read at one revision may be out of date at another.
struct Revision {
    /// The number goes up when the store switches to another file, which may lack what the last one held.
    int file = 0;
    std::uint64_t commits = 0;

    bool operator==(const Revision&) const = default;
};

class Store {
public:
    /// With no folder, nothing is kept.
    explicit Store(std::optional<std::filesystem::path> folder);
    /// Makes a last try at whatever is unsaved, and brings the backup up to date.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Returns `query(database, values...)`, or an empty result if that fails. Never waits for a lock.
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

    /// Hands the writes to the writer's thread, and returns at once. They are tried until they are stored.
    void commit();
    /// Commits the writes, and waits until they have been tried.
    void flush();
    void add_chore(Chore chore) { writer_->add_chore(std::move(chore)); }

    [[nodiscard]] bool is_writing() const { return writer_->is_busy(); }
    /// Returns whether something could not be written yet. While so, call take_problems() now and then.
    [[nodiscard]] bool has_unsaved() const { return !unsaved_.empty() || writer_->is_behind(); }
    /// Returns whether another program has put other data into the file, as `fruitdrop restore` does.
    [[nodiscard]] bool was_replaced();
    [[nodiscard]] Revision revision() const { return {files_opened_, writer_->commits()}; }

    /// Deals with what has gone wrong since the last call, and returns it. A lasting failure comes once.
    std::vector<Problem> take_problems();

private:
    using Clock = std::chrono::steady_clock;

    void run_reading(const std::function<void(Database&)>& reading);
    void hand_over(std::chrono::milliseconds patience);
    std::optional<Connections> connect(bool known_damaged, std::chrono::milliseconds patience);
    void use(std::optional<Connections> file);
    void disconnect();
    void try_file_again();
    Connections replace_damaged_file(std::chrono::milliseconds patience);
    [[nodiscard]] bool has_lost_file() const;
    void reopen(bool known_damaged);
    void back_up_now();
    void back_up_if_due();
    void report_failure(Problem problem);
    [[nodiscard]] bool uses_memory_fallback() const { return folder_ && !is_on_disk_; }

    std::optional<std::filesystem::path> folder_;
    std::optional<Connections> connections_;
    std::optional<Writer> writer_;
    /// While the file cannot be opened, a copy in memory stands in for it, and `unsaved_` keeps its writes.
    bool is_on_disk_ = false;
    std::vector<Write> unsaved_;
    Clock::time_point next_try_;
    /// A backup is needed once anything has been written since the last one.
    bool needs_backup_ = false;
    Clock::time_point next_backup_ = Clock::now() + std::chrono::seconds(3);
    std::vector<Write> writes_;
    std::optional<DatabaseError> read_failure_;
    int files_opened_ = 0;
    /// SQLite raises this number whenever it copies another database into the file.
    std::optional<int> schema_count_;
    bool has_told_of_failure_ = false;
    std::vector<Problem> problems_;
};

}  // namespace fruitdrop::store
