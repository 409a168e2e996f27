// The person playing, with their games of Fruit Drop.
#pragma once

#include "engine/ledger.hpp"
#include "games/fruitdrop/fruit_drop_filing.hpp"

namespace fruitdrop {

extern template class SessionOf<Game>;
extern template class Ledger<Game>;

class Player : public Profile, public Ledger<Game> {
public:
    Player(std::optional<std::filesystem::path> folder, std::optional<Game> game,
           std::function<Date()> today = local_today);

    /// The present attempt is at one of the ladder's puzzles, and has won it.
    void note_puzzle_solved();
};

}  // namespace fruitdrop
