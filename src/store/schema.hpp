#pragma once

#include "store/database.hpp"

namespace fruitdrop::store {

int current_version();

/// Throws for a database from a newer release, without having written to it.
int checked_version(Database& database);

/// Brings an empty or older database up to the current version.
void migrate(Database& database);

}  // namespace fruitdrop::store
