#include "play/session.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

#include "play/seeds.hpp"

namespace fruitdrop {
namespace {

Attempt begin_attempt(Game game, std::string daily) {
    std::random_device device;
    std::uniform_int_distribution<std::int64_t> any_id(1, std::numeric_limits<std::int64_t>::max());
    return {.game = std::move(game), .id = any_id(device), .daily = std::move(daily)};
}

bool is_untouched(const Attempt& attempt) {
    return attempt.game.moves().empty() && attempt.game.undone_moves().empty();
}

}  // namespace

Session::Session(Game first) : attempts_{begin_attempt(std::move(first), {})} {}

bool Session::play(Cell cell) {
    auto move = attempts_[current_].game.play(cell);
    if (!move) return false;
    make_current_latest();
    announce({Change::Type::Moved, std::move(*move)});
    return true;
}

void Session::undo(Reach reach) {
    if (auto move = attempts_[current_].game.undo()) {
        attempts_[current_].used_undo = true;
        announce({Change::Type::Undone, std::move(*move)});
    } else if (reach == Reach::AnyGame && has_earlier_game()) {
        --current_;
        announce({Change::Type::WentBack});
    }
}

void Session::redo(Reach reach) {
    if (has_later_game() && (just_went_back_ || game().undone_moves().empty())) {
        if (reach == Reach::ThisGame) return;
        ++current_;
        announce({Change::Type::WentForward});
    } else if (auto move = attempts_[current_].game.redo()) {
        announce({Change::Type::Moved, std::move(*move)});
    }
}

void Session::open(Game game, std::string daily) {
    make_current_latest();
    if (attempts_.size() >= kGamesKept) forget_one_game();
    attempts_.push_back(begin_attempt(std::move(game), std::move(daily)));
    current_ = attempts_.size() - 1;
    announce({Change::Type::Opened});
}

void Session::restart() {
    if (!game().moves().empty()) open(game().restarted(), attempt().daily);
}

void Session::deal_another() {
    open(Game(options_like(game())));
}

/// Later games are like a redo tail, but one that has moves is kept, as an earlier game.
void Session::make_current_latest() {
    const auto current = attempts_.begin() + static_cast<std::ptrdiff_t>(current_);
    attempts_.erase(std::remove_if(current + 1, attempts_.end(), is_untouched), attempts_.end());
    std::rotate(current, current + 1, attempts_.end());
    current_ = attempts_.size() - 1;
}

/// Boards only glanced at go first, then finished games, so that pressing New many times loses no play.
void Session::forget_one_game() {
    const auto worth = [](const Attempt& attempt) {
        if (is_untouched(attempt)) return 0;
        return attempt.game.outcome().over ? 1 : 2;
    };
    attempts_.erase(std::ranges::min_element(attempts_.begin(), attempts_.end() - 1, {}, worth));
}

void Session::announce(const Change& change) {
    just_went_back_ = change.type == Change::Type::WentBack;
    for (const Listener& listener : listeners_) listener(change);
}

}  // namespace fruitdrop
