// A summary of all that a player has done, from which medals and the lines of Progress are worked out.
#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "engine/advisor.hpp"
#include "store/progress_queries.hpp"

namespace fruitdrop {

namespace store {
class Store;
}

struct Deeds {
    using TableTest = std::function<bool(const store::Table&)>;

    std::map<store::Table, store::Tally> tallies{};
    /// The days are those of the main game's daily board.
    store::DailyResults days{};
    std::map<int, store::LevelStars> levels{};

    /// Adds up a game's results on dealt boards, with or without help, in the tables that pass `test`.
    [[nodiscard]] store::Tally in_all(const std::string& game, const TableTest& test = {}) const;
    /// Adds up only those results that the player reached without help.
    [[nodiscard]] store::Tally unaided(const std::string& game, const TableTest& test = {}) const;
};

/// Makes a test for the tables whose variant has this value, such as "hard".
Deeds::TableTest having(const std::string& value);

Deeds read_deeds(store::Database& database);

/// Reads the deeds on the store's thread, since that means reading every result.
class DeedsReader {
public:
    /// The answer includes all that has been committed so far. `wake` is called once it is ready.
    void ask(store::Store& store, const Wake& wake);
    /// Gives the latest answer once, as soon as it is ready.
    std::optional<Deeds> take();

private:
    struct Mailbox {
        Deeds deeds;
        std::atomic<bool> is_full = false;
    };

    /// The store's thread shares the mailbox, since the reader may be gone before the answer comes.
    std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace fruitdrop
