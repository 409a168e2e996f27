#include "games/fruitdrop/levels.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/moves.hpp"

namespace fruitdrop {

std::span<const Chapter> fruit_chapters() {
    struct Record {
        std::optional<int> target;
        double difficulty = 1;
        std::string grid;
        std::string winning_moves;
    };
    static const std::vector<Chapter> chapters = [] {
        constexpr int kInAChapter = 12;
        const std::vector<Record> records{
#include "levels.inc"
        };
        std::vector<Chapter> all;
        for (int id = 0; const Record& record : records) {
            if (id++ % kInAChapter == 0)
                all.push_back({translatable("The Pantry"),
                               translatable("Small boards to think through."),
                               "pantry",
                               {},
                               true});
            const Goal goal = record.target ? Goal{Goal::Type::Score, *record.target} : Goal{};
            all.back().levels.push_back({id,
                                         translatable("Jar {}"),
                                         replace_all(record.grid, "/", "\n"),
                                         {goal, goal, goal},
                                         replace_all(record.winning_moves, ",", " ")});
        }
        return all;
    }();
    return chapters;
}

FruitGame solved_level(const Level& level) {
    FruitGame game = read_game(level.board);
    play_moves(game, level.solution);
    return game;
}

std::vector<Cell> stored_solution(const FruitGame& game, std::span<const Goal> goals) {
    for (const Chapter& chapter : fruit_chapters()) {
        for (const Level& level : chapter.levels) {
            if (!std::ranges::equal(level.goals, goals)) continue;
            const FruitGame solved = solved_level(level);
            if (solved.board_key() == game.board_key() && solved.rules() == game.rules() &&
                solved.style() == game.style())
                return {solved.moves().begin(), solved.moves().end()};
        }
    }
    return {};
}

}  // namespace fruitdrop
