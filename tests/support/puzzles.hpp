// Plays the other puzzles through the whole front end.
#pragma once

#include "engine/game_of.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/puzzle_list.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

/// The game on show.
template <typename Puzzle>
PuzzleGame<Puzzle> game_in(Driver& driver) {
    return PuzzleGame<Puzzle>::read(driver.app().shell().scenes.game().file_to_save().text);
}

inline void drop_text(Driver& driver, const std::string& text) {
    driver.send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text.c_str())}});
}

inline void drop_file(Driver& driver, const std::filesystem::path& path) {
    driver.send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
}

inline void open_puzzle(Driver& driver, const std::string& name) {
    app::open_game(driver.app().shell(), name);
    driver.app().shell().scenes.destroy_closed();
}

/// Lets a puzzle's solver finish, and shows its answer.
inline void let_it_think(Driver& driver) {
    driver.draw();
    driver.app().shell().thinker.wait_until_idle();
    driver.draw();
}

/// The area that a board fills, in the usual window.
inline ui::Rect board_area(Driver& driver, const std::function<ui::Rect(ui::Rect)>& well_in) {
    return app::lay_out_play({well_in, false, 4}, driver.app().screen()).board;
}

inline ui::Point centre_in_grid(Driver& driver, Size size, Cell cell) {
    const ui::Screen screen = driver.app().screen();
    const ui::Rect area =
        board_area(driver, [&](ui::Rect room) { return app::GridLayout(size, room, screen).well(); });
    return app::GridLayout(size, area, screen).rect_of(cell).centre();
}

}  // namespace fruitdrop::test
