#pragma once

#include "store/database.hpp"

namespace fruitdrop::store {

int current_version();

/// Returns the database's version. Throws, without having written, if it is from a newer release.
int checked_version(Database& database);

/// Brings an empty or older database up to the current version.
void migrate(Database& database);

}  // namespace fruitdrop::store
