#include "games/fruitdrop/player.hpp"

namespace fruitdrop {

template class SessionOf<Game>;
template class Ledger<Game>;

Player::Player(std::optional<std::filesystem::path> folder, std::optional<Game> game,
               std::function<Date()> today)
    : Profile(std::move(folder), std::move(today)), Ledger(*this, std::move(game)) {}

void Player::note_puzzle_solved() {
    const int number = session().attempt().how.puzzle;
    store().write(fmt::format("puzzle {}", number), store::mark_solved, number);
    store().commit();
}

}  // namespace fruitdrop
