// How the model players play a Marathon.
#pragma once

#include "games/fruitdrop/marathon/marathon.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop {

/// Returns the kind that would score most as one group, with the boons that are held.
inline Kind kind_to_keep(const RunPosition& run) {
    const KindCounts counts = run.board.board.counts();
    Kind kept = 1;
    for (int kind = 1, most = 0; kind <= kMostKinds; ++kind) {
        const Pop whole{.kind = static_cast<Kind>(kind), .size = counts.at(static_cast<std::size_t>(kind))};
        int points = group_points(whole.size);
        for (const Share& share : shares_of(run.boons, whole, points)) points += share.points;
        if (points > most) kept = whole.kind;
        most = std::max(most, points);
    }
    return kept;
}

/// Plays the present stage to its end, and returns the moves.
inline Group play_stage(ModelPlayer player, RunPosition& run, Random& random) {
    const Kind kept = kind_to_keep(run);
    Group moves;
    while (!run.is_stage_over()) {
        moves.push_back(model_move(player, run.rules(), run.board, kept, random));
        run = MarathonRules::after(run, {moves.back()}).value();
    }
    return moves;
}

/// Returns what a saver scores with `boon` added, on boards like the last but from another seed.
inline int trial_score(const RunPosition& run, const Boon& boon) {
    constexpr int kTrials = 2;
    // A life scores nothing, so it is valued as a tenth more points.
    const int percent = 100 + 10 * boon.lives;
    int points = 0;
    for (int number = 1; number <= kTrials; ++number) {
        Random random(run.seed + static_cast<std::uint64_t>(number));
        RunPosition trial{.seed = random.next(), .stage = run.stage, .board = run.board, .boons = run.boons};
        trial.boons.push_back(&boon);
        trial.board = deal_stage(trial.seed, trial.stage, trial.boons);
        play_stage(ModelPlayer::Saver, trial, random);
        points += trial.score();
    }
    return points * percent / 100;
}

/// Chooses the move that follows a stage. The planner tries each boon out, and the others take any.
inline MarathonRules::Move move_between_stages(ModelPlayer player, const RunPosition& run, Random& random) {
    if (run.phase() != RunPhase::Choosing) return {.retires = run.phase() == RunPhase::Victory};
    Boons offers = run.offers();
    random.shuffle(offers);
    if (player != ModelPlayer::Planner) return {.boon = offers.front()};
    std::vector<int> scores;
    for (const Boon* boon : offers) scores.push_back(trial_score(run, *boon));
    return {.boon = offers.begin()[std::ranges::max_element(scores) - scores.begin()]};
}

struct ModelRun {
    RunPosition end;
    int pops = 0;
    int passed = 0;
    /// Counts the stages that were passed by less than a quarter of their target.
    int close = 0;
};

/// Plays a run until it is lost or won. With `first_boon`, the player gets that in place of its first choice.
inline ModelRun marathon_by(ModelPlayer player, std::uint64_t seed, const Boon* first_boon = nullptr) {
    Random random(seed);
    ModelRun result{MarathonRules::deal({kBoonRun}, seed)};
    for (RunPosition& run = result.end; run.phase() != RunPhase::Over;) {
        result.pops += static_cast<int>(play_stage(player, run, random).size());
        if (run.toward_target() >= run.target()) {
            ++result.passed;
            result.close += 4 * run.toward_target() < 5 * run.target() ? 1 : 0;
        }
        if (run.phase() == RunPhase::Over) break;
        run = MarathonRules::after(run, move_between_stages(player, run, random)).value();
        if (first_boon == nullptr || run.stage != 2 || run.lives_used > 0) continue;
        run.boons = {first_boon};
        run.board = deal_stage(seed, run.stage, run.boons);
    }
    return result;
}

}  // namespace fruitdrop
