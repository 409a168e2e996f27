#pragma once

#include <vector>

#include "engine/deeds.hpp"
#include "engine/medal.hpp"

namespace fruitdrop {

/// Lists the medals of the Journey, of free play and of the daily board.
std::vector<Medal> fruit_medals(const Deeds& deeds);

}  // namespace fruitdrop
