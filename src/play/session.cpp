#include "play/session.hpp"

#include <algorithm>
#include <utility>

#include "play/seeds.hpp"

namespace fruitdrop {
namespace {

bool is_untouched(const Attempt& attempt) {
    return attempt.game.moves().empty() && attempt.game.undone_moves().empty();
}

}  // namespace

DealOptions options_after(std::span<const Attempt> attempts) {
    const auto last = std::find_if(attempts.rbegin(), attempts.rend(),
                                   [](const Attempt& attempt) { return attempt.how.puzzle == 0; });
    return last != attempts.rend() ? options_like(last->game) : DealOptions{.seed = fresh_seed()};
}

Session::Session(std::vector<Attempt> attempts) : attempts_(std::move(attempts)) {
    while (attempts_.size() > kGamesKept) forget_one_game();
    current_ = attempts_.size() - 1;
}

bool Session::play(Cell cell) {
    auto move = attempt().game.play(cell);
    if (!move) return false;
    make_current_latest();
    announce({Change::Type::Moved, std::move(*move)});
    return true;
}

void Session::undo(Reach reach) {
    if (auto move = attempt().game.undo()) {
        attempt().how.used_undo = true;
        announce({Change::Type::Undone, std::move(*move)});
    } else if (reach == Reach::AnyGame && has_earlier_game()) {
        return_to_earlier_game();
    }
}

void Session::redo(Reach reach) {
    if (has_later_game() && (just_went_back_ || game().undone_moves().empty())) {
        if (reach == Reach::ThisGame) return;
        return_to(current_ + 1);
    } else if (auto move = attempt().game.redo()) {
        announce({Change::Type::Moved, std::move(*move)});
    }
}

void Session::rewind(std::size_t move_count) {
    attempt().game.seek(move_count + 1);
    undo(Reach::ThisGame);
}

void Session::open(Game game, const store::Circumstances& like) {
    Attempt opened{.game = std::move(game), .how = {.daily = like.daily, .puzzle = like.puzzle}};
    make_current_latest();
    if (attempts_.size() >= kGamesKept) forget_one_game();
    attempts_.push_back(std::move(opened));
    current_ = attempts_.size() - 1;
    announce({Change::Type::Opened});
}

void Session::restart() {
    if (!game().moves().empty()) open(game().restarted(), attempt().how);
}

void Session::deal_another() {
    open(Game(options_after(attempts().first(current_ + 1))));
}

void Session::return_to(std::size_t index) {
    if (index == current_) return;
    const bool back = index < std::exchange(current_, index);
    announce({back ? Change::Type::WentBack : Change::Type::WentForward});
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
