// Where a window opens, and how large.
#pragma once

#include "ui/geometry.hpp"

namespace fruitdrop::ui {

/// The desktop's frame may take this much room around a window. Its true size is known only after the window
/// is on show, so this allows for the largest of the common desktops.
inline constexpr Extent kWindowFrame{16, 48};

/// Centres a window of `size` in `usable`, and shrinks it until its frame fits too. Gives the corner of the
/// frame, and the size inside it. An empty size stands for the usual one. `scale` is how much larger than
/// usual the desktop draws things.
Rect place_window(Extent size, Rect usable, double scale);

/// Returns the scale that an X11 desktop asks of programs through Xft.dpi, or 1. Other desktops scale the
/// window themselves.
double x11_scale();

}  // namespace fruitdrop::ui
