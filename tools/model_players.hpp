// Players of known skill, against which stars and Marathon's targets are set.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/random.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {

enum class ModelPlayer {
    Random,
    /// The saver leaves the commonest kind alone, and works roughly from the top down.
    Saver,
    /// The planner leaves the commonest kind alone, and likes moves that join it and leave few lone fruit.
    Planner,
};

inline constexpr std::array kModelPlayers{ModelPlayer::Random, ModelPlayer::Saver, ModelPlayer::Planner};

inline std::string_view name_of(ModelPlayer player) {
    return std::array{"random", "saver", "planner"}.at(static_cast<std::size_t>(player));
}

/// Counts the fruit that touch no other of their kind.
inline int lone_fruit_on(const Board& board) {
    int lone = 0;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = board.at({x, y});
            if (kind != kEmpty && kind != board.at({x - 1, y}) && kind != board.at({x + 1, y}) &&
                kind != board.at({x, y - 1}) && kind != board.at({x, y + 1}))
                ++lone;
        }
    }
    return lone;
}

/// Adds up the squares of the sizes of one kind's groups.
inline int joined_worth(Board board, Kind kind) {
    int worth = 0;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            if (board.at({x, y}) != kind) continue;
            const Group group = find_group(board, {x, y});
            for (const Cell cell : group) board.set(cell, kEmpty);
            if (group.size() >= kSmallestGroup) worth += static_cast<int>(group.size() * group.size());
        }
    }
    return worth;
}

/// Returns how much a saver or a planner likes to take `group`, with a little chance in it.
inline double liking_for(ModelPlayer player, const FruitRules& rules, const FruitPosition& position,
                         const Group& group, Kind kept, Random& random) {
    const double chance = random.between(0, 1000) / 1000.0;
    const int lowest = std::ranges::min(group, {}, &Cell::y).y;
    if (player == ModelPlayer::Saver) return lowest + 3 * chance;
    FruitPosition after = rules.after(position, group.front()).value();
    for (const Cell rainbow : after.cells_with(Piece::Rainbow)) after.board.set(rainbow, kept);
    return 0.1 * joined_worth(after.board, kept) - 2 * lone_fruit_on(after.board) + 0.5 * lowest + 2 * chance;
}

/// Chooses a move, which the position must have. Pods are saved along with the kind `kept`.
inline Cell model_move(ModelPlayer player, const FruitRules& rules, const FruitPosition& position, Kind kept,
                       Random& random) {
    const std::vector<Group> groups = moves_of(position);
    if (player == ModelPlayer::Random)
        return groups.begin()[random.between(0, static_cast<int>(groups.size()) - 1)].front();
    Cell move = std::ranges::max_element(groups, {}, &Group::size)->front();
    std::optional<double> most;
    for (const Group& group : groups) {
        const Thing chosen = position.at(group.front());
        if (chosen.kind == kept || chosen.piece == Piece::Pod) continue;
        const double liking = liking_for(player, rules, position, group, kept, random);
        if (liking <= most) continue;
        most = liking;
        move = group.front();
    }
    return move;
}

inline FruitGame played_by(ModelPlayer player, FruitGame game, Random& random) {
    const Kind kept = commonest_kind(game.start().board);
    while (!game.is_over()) game.play(model_move(player, game.rule_set(), game.position(), kept, random));
    return game;
}

}  // namespace fruitdrop
