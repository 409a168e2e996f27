// The shelf holds the levels that a player has made or received, each as its code.
#pragma once

#include <vector>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

struct ShelvedLevel {
    std::string code;
    /// The id under which the level's stars are stored.
    int level = 0;
    bool is_made = false;
};

/// A level stands on the shelf once. Making it again renames it, and receiving it again changes nothing.
void shelve(Database& database, const ShelvedLevel& level);
void take_off_shelf(Database& database, int level);
/// Lists the newest first.
std::vector<ShelvedLevel> shelved_levels(Database& database);

}  // namespace fruitdrop::store
