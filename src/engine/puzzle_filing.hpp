// The other puzzles' games in a session and in the store.
#pragma once

#include <fmt/format.h>

#include "engine/attempt.hpp"
#include "engine/daily.hpp"
#include "engine/game_of.hpp"
#include "engine/seeds.hpp"

namespace fruitdrop {

template <typename Puzzle>
struct Filing<PuzzleGame<Puzzle>> {
    using AnyGame = PuzzleGame<Puzzle>;
    using Attempt = AttemptAt<AnyGame>;

    static constexpr const char* kName = Puzzle::kName;

    static AnyGame read(std::string_view text) { return AnyGame::read(text); }
    static std::string write(const AnyGame& game) { return game.write(); }
    static std::string board_key(const AnyGame& game) {
        return fmt::format("{} {}", kName, Puzzle::write_start(game.start()));
    }

    static store::Table table_of(const AnyGame& game) {
        return {.rules = variant_text(game.origin().variant), .game = kName};
    }

    /// The moves, seconds or points so far.
    static int figure_of(const Attempt& attempt) {
        if constexpr (Puzzle::kMeasure == Measure::Seconds) {
            return static_cast<int>(attempt.how.milliseconds / 1000);
        } else {
            return Puzzle::count(attempt.game.position());
        }
    }

    static std::optional<store::Result> result_of(const Attempt& attempt) {
        if (!attempt.game.is_over()) return std::nullopt;
        return store::Result{.attempt = attempt.id,
                             .table = table_of(attempt.game),
                             .score = as_score(Puzzle::kMeasure, figure_of(attempt)),
                             .cleared = attempt.game.standing() == Standing::Won,
                             .how = attempt.how,
                             .text = write(attempt.game)};
    }

    /// Where time is the score, the thinking before the first move counts too.
    static bool is_on_the_clock(const Attempt& attempt) {
        return (Puzzle::kMeasure == Measure::Seconds || !attempt.how.played_on.empty()) &&
               attempt.game.standing() == Standing::Playing;
    }

    static AnyGame deal_after(std::span<const Attempt> attempts) {
        return attempts.empty() ? AnyGame::deal({}, fresh_seed())
                                : attempts.back().game.another(fresh_seed());
    }

    static AnyGame daily(Date date) { return AnyGame::deal({}, daily_seed(date)); }
};

}  // namespace fruitdrop
