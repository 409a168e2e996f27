// Bold letters with a dark outline, which can be read over any picture.
#pragma once

#include "ui/color.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

/// The letters are shaded from `top` to `bottom`.
struct Lettering {
    int size = 0;
    Color top;
    Color bottom;
};

/// Returns the white text of `line` in this lettering, with a margin for the outline.
Surface lettered(const Surface& line, const Lettering& style);

}  // namespace fruitdrop::ui
