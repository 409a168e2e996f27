// Prints the ladder of levels, for src/games/fruitdrop/levels.inc.
//
// Difficulty is measured exactly, over the whole game tree and with the plain core: it is the number of
// games of random moves for each one that wins.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <unordered_map>

#include "base/join.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/grid.hpp"
#include "games/fruitdrop/levels.hpp"
#include "games/fruitdrop/moves.hpp"

namespace fruitdrop {
namespace {

constexpr int kLevels = 60;
constexpr double kHardest = 20'000;
constexpr double kLeastStep = 1.02;
constexpr double kLeeway = 1.35;

/// Written to teach, in the order of the lessons that the window shows with them.
const std::array<LevelRecord, 5> kLessons{{{.grid = "1122/1122/3344/3344"},
                                           {.grid = "1233/2233/1444/5555"},
                                           {.grid = "1221/1221/3443/1221"},
                                           {.target = 0, .grid = "1111/2222/2222/1111"},
                                           {.target = 0, .grid = "1212/1212/1313/1313"}}};

std::string write_level(const LevelRecord& level) {
    return fmt::format("{{{}, {:.2f}, \"{}\", \"{}\"}},\n",
                       level.target ? std::to_string(*level.target) : "{}", level.difficulty, level.grid,
                       level.winning_moves);
}

struct Value {
    int best_gain = 0;
    double chance_of_best = 1;
    double chance_of_clearing = 0;
    Cell best_move;
    Cell clearing_move;
};

class GameTree {
public:
    struct TooLarge : std::exception {};

    const Value& value_of(const Board& board) {
        constexpr std::size_t kMostPositions = 12'000;
        std::string key;
        for (int i = 0; i < board.width() * board.height(); ++i)
            key += static_cast<char>(board.at({i % board.width(), i / board.width()}));
        if (const auto known = values_.find(key); known != values_.end()) return known->second;
        if (values_.size() > kMostPositions) throw TooLarge();
        const Value value = work_out(board);
        return values_[std::move(key)] = value;
    }

private:
    static std::vector<Cell> one_cell_of_each_group(Board board) {
        std::vector<Cell> cells;
        for (int i = 0; i < board.width() * board.height(); ++i) {
            const Group group = find_group(board, {i % board.width(), i / board.width()});
            if (group.size() >= kSmallestGroup) cells.push_back(group.front());
            for (const Cell cell : group) board.set(cell, kEmpty);
        }
        return cells;
    }

    Value work_out(const Board& board) {
        const std::vector<Cell> moves = one_cell_of_each_group(board);
        Value value{.chance_of_clearing = board.fruit_count() == 0 ? 1.0 : 0.0};
        const double chance = 1.0 / static_cast<double>(std::max<std::size_t>(1, moves.size()));
        for (const Cell move : moves) {
            Position next{board};
            apply(next, all_rules().front(), all_styles().front(), move);
            const Value& after = value_of(next.board);
            const int gain = next.points + after.best_gain;
            if (gain > value.best_gain)
                value = {gain, 0, value.chance_of_clearing, move, value.clearing_move};
            if (gain == value.best_gain) value.chance_of_best += chance * after.chance_of_best;
            if (after.chance_of_clearing > 0) value.clearing_move = move;
            value.chance_of_clearing += chance * after.chance_of_clearing;
        }
        return value;
    }

    std::unordered_map<std::string, Value> values_;
};

/// Fills in the target, difficulty and winning moves. None if the game tree is too large to measure.
std::optional<LevelRecord> measured(LevelRecord level) {
    FruitGame game = read_game(level_of(level).board);
    GameTree tree;
    try {
        const Value value = tree.value_of(game.board());
        if (level.target) level.target = value.best_gain;
        level.difficulty = 1 / (level.target ? value.chance_of_best : value.chance_of_clearing);
    } catch (const GameTree::TooLarge&) {
        return std::nullopt;
    }
    while (!game.outcome().over) {
        const Value& value = tree.value_of(game.board());
        if (!game.play(level.target ? value.best_move : value.clearing_move)) return std::nullopt;
    }
    level.winning_moves = join(cell_names(game.moves()), ",");
    return level;
}

/// The first board, from ever new seeds, whose difficulty is from `least` to `most`.
LevelRecord find_level(int number, double least, double most) {
    struct Stage {
        Size size;
        int kinds;
    };
    constexpr std::array<Stage, 8> kStages{{{{4, 4}, 3},
                                            {{5, 4}, 3},
                                            {{5, 5}, 3},
                                            {{5, 5}, 4},
                                            {{6, 5}, 4},
                                            {{6, 6}, 5},
                                            {{7, 6}, 6},
                                            {{7, 7}, 7}}};
    const Stage stage = kStages.at(static_cast<std::size_t>(number) * kStages.size() / (kLevels + 1));
    const bool for_score = number % 3 == 0;
    for (std::uint64_t seed = std::uint64_t{1'000'000} * static_cast<unsigned>(number);; ++seed) {
        const Board board = deal({.size = stage.size,
                                  .kinds = stage.kinds,
                                  .method = for_score ? Method::Balanced : Method::Clearable,
                                  .seed = seed})
                                .board;
        const auto level = measured(
            {.target = for_score ? std::optional(0) : std::nullopt, .grid = join(write_grid(board), "/")});
        if (level && level->difficulty > least && level->difficulty <= most) return *level;
    }
}

void print_ladder() {
    std::cout
        << "// Written by tools/make_levels.cpp. Players' progress goes by the order, so only append.\n";
    double difficulty = 1;
    for (const LevelRecord& lesson : kLessons) {
        const LevelRecord level = measured(lesson).value();
        difficulty = level.difficulty;
        std::cout << write_level(level);
    }
    const double ratio = std::pow(kHardest / difficulty, 1.0 / (kLevels - std::ssize(kLessons)));
    double aim = difficulty;
    for (int number = std::ssize(kLessons) + 1; number <= kLevels; ++number) {
        aim *= ratio;
        // Boards as hard as the last ones are too rare to be choosy about.
        const double most = number >= kLevels - 1 ? 100 * kHardest : aim * kLeeway;
        const LevelRecord level = find_level(number, std::max(difficulty * kLeastStep, aim / kLeeway), most);
        difficulty = level.difficulty;
        std::cout << write_level(level) << std::flush;
    }
}

}  // namespace
}  // namespace fruitdrop

int main() try {
    fruitdrop::print_ladder();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
