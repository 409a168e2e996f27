// The sounds of a move, each at the moment at which its cause is seen.
#pragma once

#include <map>
#include <string>

#include "games/fruitdrop/view/board/board_motion.hpp"

namespace fruitdrop {

std::multimap<ui::Time, std::string> sounds_of_move(const MoveEvents& events, const BoardMotion& motion);

}  // namespace fruitdrop
