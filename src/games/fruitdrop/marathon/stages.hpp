// The boards, targets, twists and offers of a Marathon with boons. Stored runs depend on all of them, so none
// may change. Stages count from 1.
#pragma once

#include <cstdint>

#include "games/fruitdrop/marathon/boons.hpp"
#include "pieces/position.hpp"

namespace fruitdrop {

inline constexpr int kStagesToWin = 12;
inline constexpr int kStagesToATwist = 3;

struct Twist {
    /// The id is also the name of the twist's picture.
    std::string_view id;
    /// The name and the sentence are in English.
    const char* name = "";
    const char* sentence = "";
    /// Names the painting that the run has from this twist until the next.
    const char* place = "";
    Piece piece = Piece::None;
    int pieces = 0;
    int more_kinds = 0;
    /// Each piece that walks off the board earns this percentage of the target.
    int rescue_percent = 0;
};

/// Returns null for a stage that has no twist.
const Twist* twist_of(std::uint64_t run_seed, int stage);

/// Every fruit earns a little besides the square, so that one unlucky group decides less of a stage.
constexpr int group_points(int size) {
    constexpr int kPerFruit = 5;
    return size * (size + kPerFruit);
}

int stage_target(int stage);
int stage_bonus(const Boons& boons, int fruit_left);

/// Deals a stage. Each of the `lives_used` gives another board.
FruitPosition deal_stage(std::uint64_t run_seed, int stage, const Boons& boons, int lives_used = 0);

/// Lists up to three boons that are not held, for the player who has passed `stage`.
Boons offers_after(std::uint64_t run_seed, int stage, const Boons& held);

}  // namespace fruitdrop
