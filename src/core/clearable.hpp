#pragma once

#include <vector>

#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

struct ClearableDeal {
    Board board;
    std::vector<Cell> clearing_moves;
};

/// Deals a board and a game that clears it. Seeds depend on every step, so the solver takes no part.
ClearableDeal deal_clearable(const DealOptions& options);

}  // namespace fruitdrop
