#pragma once

#include <vector>

#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

struct ClearableDeal {
    Board board;
    std::vector<Cell> clearing_moves;
};

/// Seeds depend on every step of this, which is why it owes nothing to the solver.
ClearableDeal deal_clearable(const DealOptions& options);

}  // namespace fruitdrop
