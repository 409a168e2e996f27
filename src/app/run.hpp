// The two ways that the command line uses the front end.
#pragma once

#include <filesystem>
#include <optional>

#include "core/game.hpp"
#include "ui/geometry.hpp"
#include "ui/renderer_choice.hpp"

namespace fruitdrop::app {

/// Opens the window on `game`, or on a new one, and returns when the player quits.
void run_window(std::optional<Game> game, ui::RendererChoice renderer);

/// Needs no display.
void save_screenshot(const Game& game, ui::Extent window, const std::filesystem::path& png);

}  // namespace fruitdrop::app
