// Marathons that a model player has played up to a point.
#pragma once

#include "support/catch.hpp"
#include "tools/marathon_players.hpp"

namespace fruitdrop::test {

/// Plays the present stage to its end or, if it is over, makes the move that follows it.
inline void play_on(MarathonRun& run, ModelPlayer player, Random& random) {
    RunPosition position = run.position();
    if (position.is_stage_over()) {
        run.play(move_between_stages(player, position, random));
        return;
    }
    for (const Cell cell : play_stage(player, position, random)) run.play({cell});
}

/// Returns a run that the planner goes on to win, at the first time from `stage` on that it is in `phase`.
inline MarathonRun run_until(RunPhase phase, int stage = 1) {
    constexpr std::uint64_t kWinningSeed = 4;
    MarathonRun run = deal_game_of<MarathonRules>({}, kWinningSeed);
    Random random(kWinningSeed);
    while (run.position().phase() != phase || run.position().stage < stage) {
        REQUIRE_FALSE(run.is_over());
        play_on(run, ModelPlayer::Planner, random);
    }
    return run;
}

/// Takes back the last move of a run, for good, and returns it.
inline MarathonRules::Move take_back(MarathonRun& run) {
    const MarathonRun whole = run;
    run = MarathonRun(whole.origin(), whole.start());
    for (const MarathonRules::Move& move : whole.moves().first(whole.move_count() - 1)) run.play(move);
    return whole.moves().back();
}

}  // namespace fruitdrop::test
