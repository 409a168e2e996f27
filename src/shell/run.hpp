// The two ways that the command line uses the front end.
#pragma once

#include <filesystem>
#include <optional>

#include "games/fruitdrop/fruit_game.hpp"
#include "shell/art/assets.hpp"
#include "ui/geometry.hpp"
#include "ui/renderer_choice.hpp"

namespace fruitdrop::app {

/// What the window opens on. Where no game is given, it is the one in progress.
struct Start {
    std::optional<Game> game{};
    /// The name of one of the other puzzles, and a game of it.
    std::string puzzle{};
    std::string puzzle_text{};
    /// For the sliding puzzle.
    std::filesystem::path picture{};
};

/// Returns when the player quits.
void run_window(Start start, const std::filesystem::path& data_folder, ui::RendererChoice renderer);

/// Needs no display.
void save_screenshot(const Game& game, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png);

}  // namespace fruitdrop::app
