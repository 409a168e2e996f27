// The two ways to use the shell: to run the window, and to save a screenshot.
#pragma once

#include <functional>

#include "shell/front_end.hpp"

namespace fruitdrop {

/// Returns when the player quits. `open_first` may bring a file into the window before its first frame.
void run_window(Start start, const std::filesystem::path& data_folder, FrontEnd& front_end,
                const std::function<void(AppContext&)>& open_first);

/// Draws one frame into an image file, and needs no display.
void save_screenshot(Start start, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png);

}  // namespace fruitdrop
