// Things dragged onto the window. SDL sends text a line at a time, and here it is put together again.
#pragma once

#include "ui/input.hpp"

namespace fruitdrop::ui {

class Drops {
public:
    /// Takes over the text of a drop event. Returns a file at once, and text when all of it has come.
    std::optional<Dropped> handle(const SDL_Event& event);

private:
    std::string text_;
    bool is_under_way_ = false;
};

}  // namespace fruitdrop::ui
