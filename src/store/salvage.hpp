#pragma once

#include <filesystem>

#include "store/database.hpp"

namespace fruitdrop::store {

struct Salvaged {
    int results = 0;
    int others = 0;
};

/// Copies every row on a sound page of the file `damaged`, which it leaves as it is. The file may be of any
/// version: columns go by their names, and those that it lacks take their defaults.
Salvaged salvage(Database& database, const std::filesystem::path& damaged);

}  // namespace fruitdrop::store
