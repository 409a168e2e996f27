#include "engine/help.hpp"

#include <algorithm>

#include "store/game_queries.hpp"

namespace fruitdrop {
namespace {

bool may_set_a_best(const GameType& type, const store::AttemptInfo& info, bool finished) {
    const bool is_first_try = !info.played_before && !finished;
    return info.level == 0 && !info.assisted && (type.facts.measure != Measure::Seconds || is_first_try);
}

std::vector<store::SavedGame> stored_tries(Profile& profile, const GameType& type, const Game& game) {
    profile.store().flush();
    return profile.store().read(store::tries_at_board, type.name, game.fresh_copy()->text(),
                                game.board_key());
}

bool holds_moves_of(const GameType& type, const store::SavedGame& stored, const Game& game) try {
    const std::unique_ptr<Game> tried = type.read(stored.text, {});
    const std::vector<std::string> moves = game.move_words();
    return tried->board_key() == game.board_key() &&
           std::ranges::mismatch(moves, tried->move_words()).in1 == moves.end();
} catch (const InputError&) {
    return false;
}

}  // namespace

bool help_costs_a_best(Profile& profile, const GameType& type, const Attempt& attempt) {
    return may_set_a_best(type, attempt.info, attempt.finished) &&
           !profile.boards().was_helped(*attempt.game);
}

std::optional<store::SavedGame> find_own_try(Profile& profile, const GameType& type, const Game& game) {
    if (game.is_untouched()) return std::nullopt;
    for (const store::SavedGame& stored : stored_tries(profile, type, game)) {
        if (holds_moves_of(type, stored, game)) return stored;
    }
    return std::nullopt;
}

bool opening_costs_a_best(Profile& profile, const GameType& type, const Game& game) {
    if (game.is_untouched() || game.challenge() || profile.boards().was_helped(game) ||
        find_own_try(profile, type, game))
        return false;
    const std::vector<store::SavedGame> tries = stored_tries(profile, type, game);
    if (tries.empty()) return !daily_board_date(type, game, profile.today()).empty();
    return std::ranges::any_of(tries, [&](const store::SavedGame& stored) {
        return may_set_a_best(type, stored.info, stored.finished);
    });
}

}  // namespace fruitdrop
