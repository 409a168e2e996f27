// The two ways that the command line uses the front end.
#pragma once

#include "shell/app.hpp"
#include "ui/renderer_choice.hpp"

namespace fruitdrop {

/// Returns when the player quits. `picture` is the path of one for the game to take on, or is empty.
void run_window(Start start, const std::filesystem::path& data_folder, ui::RendererChoice renderer,
                const std::string& picture);

/// This needs no display.
void save_screenshot(Start start, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png);

}  // namespace fruitdrop
