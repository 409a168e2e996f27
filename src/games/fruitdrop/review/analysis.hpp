// A walk through a finished game and any lines that branch from it, with the review filling in meanwhile.
// It works on a copy, so the game and its result stay as they are.
#pragma once

#include <optional>
#include <vector>

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/fruitdrop/review/review.hpp"

namespace fruitdrop {

class Analysis {
public:
    Analysis(const FruitGame& game, std::span<const Goal> goals, const std::optional<Par>& par,
             const Wake& wake, const std::vector<Cell>& solution = {});

    /// Takes in what the searches have found since the last call. Returns whether there was anything.
    bool poll_results();
    /// The full review waits for this call before it replaces the first look, so that nothing changes under
    /// the reader. Returns whether it did.
    bool catch_up();
    /// Blocks until every search has ended. Only tests and benchmarks may wait like this.
    void wait_until_idle();

    [[nodiscard]] const FruitGame& game() const { return game_; }
    [[nodiscard]] std::span<const Goal> goals() const { return goals_; }
    /// The review has no positions until poll_results() has first returned true.
    [[nodiscard]] const Review& review() const { return review_; }
    /// Returns the kind that the first best game to be found keeps, and so the one that was named first.
    [[nodiscard]] std::optional<Kind> first_plan() const { return first_plan_; }

    /// Returns the game at the position on screen, with the moves that led there.
    [[nodiscard]] const FruitGame& shown() const { return shown_; }
    /// The place counts the game's own moves up to the position on screen, without those of a branch.
    [[nodiscard]] std::size_t place() const { return shown_.move_count() - branch_.size(); }
    [[nodiscard]] std::size_t branch_length() const { return branch_.size(); }
    /// Returns the evaluation of the position on screen, or null while that is being searched.
    [[nodiscard]] const Evaluation* evaluation() const;

    /// Goes to the game's own position after this many moves.
    void seek(std::size_t moves);
    /// Stepping returns whether the position changed. On a branch, a step forward follows the best line.
    bool step_back();
    bool step_on();
    /// Starts or lengthens a branch. Returns false if there is no group at `cell`.
    bool play(Cell cell);
    bool play_best();

private:
    void evaluate_branch(const std::vector<Cell>& line_before);

    /// The review's thread reads the game and its goals, so neither may change.
    const FruitGame game_;
    const std::vector<Goal> goals_;
    FruitGame shown_;
    bool has_branched_ = false;
    Review review_;
    std::optional<Review> newer_review_;
    std::optional<Kind> first_plan_;
    /// Holds an evaluation for the position after each move of the branch.
    std::vector<std::optional<Evaluation>> branch_;
    BackgroundResult<Review> review_search_;
    BackgroundResult<Evaluation> branch_search_;
};

}  // namespace fruitdrop
