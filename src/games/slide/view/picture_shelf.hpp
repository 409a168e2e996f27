#pragma once

#include "games/slide/view/thumbnails.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::slide {

/// Shows the photos in the player's folders, since SDL has no file dialog. `thumbnails` outlives the page.
void choose_own_picture(GameScreen& game, Thumbnails& thumbnails);

}  // namespace fruitdrop::slide
