// The two ways that the command line uses the front end.
#pragma once

#include <filesystem>
#include <optional>

#include "app/assets.hpp"
#include "core/game.hpp"
#include "ui/geometry.hpp"
#include "ui/renderer_choice.hpp"

namespace fruitdrop::app {

/// Opens the window on `game`, or on the one in progress, and returns when the player quits.
void run_window(std::optional<Game> game, const std::filesystem::path& data_folder,
                ui::RendererChoice renderer);

/// Needs no display.
void save_screenshot(const Game& game, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png);

}  // namespace fruitdrop::app
