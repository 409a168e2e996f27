// Puts a payoff into words.
#pragma once

#include <string>

#include "games/fruitdrop/explain/payoff.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"

namespace fruitdrop {

/// Says what to take and what comes of it, on two lines and in at most twelve words. `position` is where the
/// line starts.
std::string sentence_of(const Payoff& payoff, const FruitPosition& position, KindNames names);

/// Says what the payoff's figure counts and, if that is not after one move, when.
std::string caption_of(const Payoff& payoff);

}  // namespace fruitdrop
