// Fixed boards, and what wins them.
#pragma once

#include <optional>
#include <string>

#include "engine/game.hpp"

namespace fruitdrop {

struct Goal {
    /// The final score to reach. With none, the game has to be won by its own rules.
    std::optional<int> score{};

    [[nodiscard]] bool is_met_by(const Game& game) const {
        return score ? game.is_over() && game.count() >= *score : game.status() == Status::Won;
    }
};

struct Level {
    /// The text of its game.
    std::string board;
    Goal goal{};
    /// An untranslated sentence that is shown as the level starts, if it has one.
    const char* lesson = nullptr;
};

}  // namespace fruitdrop
