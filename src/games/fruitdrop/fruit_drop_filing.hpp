// Fruit Drop's own games in a session and in the store.
#pragma once

#include <optional>

#include "engine/daily.hpp"
#include "engine/session.hpp"
#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

using Attempt = AttemptAt<Game>;
using Change = ChangeTo<Game>;
using Session = SessionOf<Game>;

/// The options for a new game after `attempts`: like the last that was no puzzle, with a fresh seed.
DealOptions options_after(std::span<const Attempt> attempts);

template <>
struct Filing<Game> {
    static constexpr const char* kName = store::kFruitDrop;

    static Game read(std::string_view text);
    static std::string write(const Game& game);
    static std::string board_key(const Game& game);
    static store::Table table_of(const Game& game);
    static std::optional<store::Result> result_of(const Attempt& attempt);
    /// From the first move to the end of the game.
    static bool is_on_the_clock(const Attempt& attempt) {
        return !attempt.how.played_on.empty() && !attempt.game.is_over();
    }
    static Game deal_after(std::span<const Attempt> attempts) { return Game(options_after(attempts)); }
    static Game daily(Date date) { return Game(daily_options(date)); }
};

}  // namespace fruitdrop
