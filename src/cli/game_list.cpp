#include "cli/game_list.hpp"

// A game is one line here, which names the function that its view/entry.cpp defines.
#define FRUITDROP_GAMES(GAME) \
    GAME(fruit_drop_entry)    \
    GAME(marathon_entry)      \
    GAME(level_editor_entry)  \
    GAME(mahjong_entry)       \
    GAME(slide_entry)         \
    GAME(lights_entry)        \
    GAME(sudoku_entry)        \
    GAME(sudoku_design_entry) \
    GAME(conveyor_entry)

namespace fruitdrop {

#define FRUITDROP_DECLARE(entry) GameEntry entry();
FRUITDROP_GAMES(FRUITDROP_DECLARE)

std::span<const GameEntry> cli::all_games() {
#define FRUITDROP_CALL(entry) entry(),
    static const std::array games{FRUITDROP_GAMES(FRUITDROP_CALL)};
    return games;
}

}  // namespace fruitdrop
