// Follows a game, has its positions searched in the background, and answers from what has been found so far.
#pragma once

#include <memory>
#include <optional>

#include "engine/background_result.hpp"
#include "games/fruitdrop/coach/deal_searches.hpp"

namespace fruitdrop {

enum class Outlook { Thinking, Yes, No, NotKnown };

class Coach final : public Advisor {
public:
    explicit Coach(Wake wake) : wake_(std::move(wake)) {}

    void follow(const Game& followed, const LevelInfo& level) override;
    void stand_by(const Game& followed) override;
    void rest() override;
    void poll_results() override;
    [[nodiscard]] bool has_hint() const override { return hint().has_value(); }
    [[nodiscard]] std::optional<int> par() const override;
    [[nodiscard]] std::optional<store::StarMarks> star_marks() const override;
    void wait_until_idle() override;

    // The queries below are about the position that was last given to follow().
    [[nodiscard]] Aim aim() const { return deal_ ? deal_->aim() : Aim::Score; }
    [[nodiscard]] const std::optional<Par>& found_par() const { return par_; }

    /// Returns the start of the line that meets most goals or, if no more can be met, that scores most.
    [[nodiscard]] std::optional<Evaluation> hint() const;
    /// Returns the hint with as much of its line as an explanation can use. There must be a hint.
    [[nodiscard]] Evaluation hinted_line() const;
    /// Notes another way to play on from here, so that later hints can follow it.
    void learn(std::span<const Cell> line) { deal_->learn(states_.back(), line); }
    /// Makes the plan of a hint that is being shown the plan of this try. `largest` is the largest group of
    /// the whole game, if the hints are followed.
    void adopt_plan(Removal largest) { kept_kind_ = kind_kept_for(largest); }
    void forget_plan() { kept_kind_.reset(); }
    /// Returns the kind that the latest hint of this try keeps for the game's largest group, if any does.
    [[nodiscard]] std::optional<Kind> kept_kind() const { return kept_kind_; }
    /// Whether every goal can still be met or, where the aim is clearing, whether the board can be cleared.
    /// The answer is Yes only with a line that does so, and No only with a proof.
    [[nodiscard]] Outlook outlook() const;
    /// How many stars the best known line would win.
    [[nodiscard]] int stars_in_reach() const { return deal_ ? stars_after(moves_.size()) : 0; }
    /// Returns the move count of the last position that is known to be better for the aim than this one.
    [[nodiscard]] std::optional<std::size_t> rewind_point() const;

private:
    /// Returns the aim whose line the hint follows, or nothing while the search for that line goes on.
    [[nodiscard]] std::optional<Aim> aim_of_hint() const;
    [[nodiscard]] Knowledge knowledge_after(std::size_t moves, Aim aim) const;
    /// Returns the outlook after this many of the moves, from searches of that position alone.
    [[nodiscard]] Outlook outlook_after(std::size_t moves) const;
    [[nodiscard]] int stars_after(std::size_t moves) const;
    void turn_to_deal(const FruitGame& game, const LevelInfo& level);

    Wake wake_;
    /// The tasks share ownership of the searches, so that a task which is still stopping can write to them.
    std::shared_ptr<DealSearches> deal_;
    std::vector<Cell> moves_;
    /// There is a state and a key for the start, and for the position after each move.
    std::vector<GoalState> states_;
    std::vector<LineCache::Key> keys_;
    bool is_standing_by_ = false;
    bool is_over_ = false;
    std::optional<Par> par_;
    std::optional<Kind> kept_kind_;

    // Each search has a thread of its own, so that working out par never keeps a hint waiting.
    BackgroundResult<Par> par_search_{wake_};
    Worker start_worker_;
    Worker move_worker_;
};

}  // namespace fruitdrop
