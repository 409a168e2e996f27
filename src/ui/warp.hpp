// Turns and scales pictures in memory. The software renderer is too slow to do that at every frame.
#pragma once

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

/// A picture is scaled along its own axes, and then turned clockwise about its centre.
struct Pose {
    double width = 1;
    double height = 1;
    double turns = 0;
};

/// Returns the picture in this pose, with the same centre and with no more clear margin than that needs. The
/// picture must be in the format of blank_surface().
Surface warped(const Surface& picture, const Pose& pose);

}  // namespace fruitdrop::ui
