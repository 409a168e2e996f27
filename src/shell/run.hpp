// The command line uses the front end in two ways: to run the window, and to save a screenshot.
#pragma once

#include <functional>

#include "shell/app.hpp"
#include "ui/renderer_choice.hpp"

namespace fruitdrop {

/// Returns when the player quits. `open_first` may bring a file into the window before its first frame.
void run_window(Start start, const std::filesystem::path& data_folder, ui::RendererChoice renderer,
                const std::function<void(AppContext&)>& open_first);

/// Draws one frame into an image file, and needs no display.
void save_screenshot(Start start, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png);

}  // namespace fruitdrop
