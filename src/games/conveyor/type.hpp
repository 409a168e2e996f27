#pragma once

#include "engine/deeds.hpp"
#include "engine/game_type_of.hpp"
#include "games/conveyor/conveyor.hpp"

namespace fruitdrop::conveyor {

inline std::vector<Medal> medals(const Deeds& deeds) {
    const int best = deeds.unaided(Rules::kName).most_points;
    const auto task = [](int points) {
        return tr("Score {} points in a game of Conveyor, without help.", points);
    };
    return {{"good-catch", tr("Good Catch"), task(10'000), best, 10'000},
            {"full-steam", tr("Full Steam"), task(100'000), best, 100'000}};
}

inline const GameType& type() {
    static const GameTypeOf<Rules> type(
        {.title = translatable("Conveyor"), .has_undo = false, .medals = medals});
    return type;
}

}  // namespace fruitdrop::conveyor
