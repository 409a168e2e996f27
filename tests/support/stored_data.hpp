// Databases that a test fills without playing.
#pragma once

#include "store/database_file.hpp"
#include "store/schema.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

/// Opens a connection of its own to the database, as another program would.
inline store::Database open_directly(const TempFolder& data) {
    return {store::database_path(data.path()), store::Database::Access::ReadWrite};
}

/// Stores `count` results of Fruit Drop in one commit.
inline void add_results(store::Database& database, int count) {
    database.run(R"(
        INSERT INTO results (attempt, rules, style, width, height, kinds, score, largest_group, fruit_left, cleared,
                             used_undo, played_before, daily, played_on, milliseconds, own, text)
        WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT ?)
        SELECT abs(random()), 'fruitdrop', 'standard', 2, 2, 1, 16, 4, 0, 1, 0, 0, '', '2026-03-10', i, 1,
               '11' || char(10) || '11' || char(10) || 'moves: a1' FROM n)",
                 count);
}

}  // namespace fruitdrop::test
