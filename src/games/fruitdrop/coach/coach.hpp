// Thinks about the game in the background. No call waits for it, and it stops by itself.
#pragma once

#include <memory>
#include <optional>

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/fruitdrop/coach/goal_advice.hpp"
#include "games/fruitdrop/search/analysis_cache.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {

enum class Outlook { Thinking, Yes, No, NotKnown };

/// The one thing that the status line and Rewind serve. Clearing is for rules that pay for it.
enum class CoachAim { Goals, Clearing, Stars };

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

    // The rest is about the position last followed.
    [[nodiscard]] CoachAim aim() const;
    [[nodiscard]] const std::optional<Par>& found_par() const { return par_; }

    /// Serves as many of the goals as it can, and the score where it can serve none.
    [[nodiscard]] std::optional<Plan> hint() const;
    /// Has no best plan until the exact search has had its turn.
    [[nodiscard]] Knowledge knowledge() const;
    /// Whether every goal can still be met or, where the aim is clearing, whether the board can be cleared.
    /// It is Yes only with a line that does so, and No only with a proof.
    [[nodiscard]] Outlook outlook() const;
    /// The stars of the best line that it holds.
    [[nodiscard]] int stars_in_reach() const { return stars_after(moves_.size()); }
    /// How many moves led to the last position that is known to be better for the aim than the present one.
    [[nodiscard]] std::optional<std::size_t> rewind_point() const;

private:
    /// Shared with the tasks, so that one which is still stopping has somewhere to write.
    struct Deal {
        Deal(const FruitGame& game, std::span<const Goal> followed)
            : fresh(game.restarted()),
              goals(followed.begin(), followed.end()),
              cache(game.rules(), game.style()) {}

        const FruitGame fresh;
        const std::vector<Goal> goals;
        AnalysisCache cache;
        GoalAdvice advice;
    };

    /// What is known of the outlook after this many of the moves, from searches of that position alone.
    [[nodiscard]] Outlook outlook_after(std::size_t moves) const;
    [[nodiscard]] int stars_after(std::size_t moves) const;
    [[nodiscard]] bool is_on_deal(const FruitGame& game, const LevelInfo& level) const;
    void turn_to_deal(const FruitGame& game, const LevelInfo& level);
    void think_of_goals(Deal& deal, FruitGame game, const std::stop_token& stop) const;
    void think_of_refills(Deal& deal, const FruitGame& game, const std::stop_token& stop) const;
    void think(Deal& deal, const Position& position, const std::stop_token& stop) const;
    bool look_exactly(Deal& deal, const Position& position, const std::stop_token& stop) const;
    void look_for_score(Deal& deal, const Position& position, std::chrono::milliseconds time,
                        const std::stop_token& stop) const;
    void look_for_clearing(Deal& deal, const Position& position, const std::stop_token& stop) const;

    Wake wake_;
    std::shared_ptr<Deal> deal_;
    std::vector<Cell> moves_;
    /// Of the start, and of the position after each move.
    std::vector<AnalysisCache::Key> keys_;
    /// The points at each of them, and the whole score once the game is over.
    std::vector<int> scores_;
    /// The same positions as the goals see them. It is empty without goals, and in a refill style.
    std::vector<GoalState> goal_states_;
    bool is_standing_by_ = false;
    bool over_ = false;
    std::optional<Par> par_;

    // Each search has a thread of its own, so that working out par never keeps a hint waiting.
    BackgroundResult<Par> par_search_{wake_};

    /// These two searches answer through the deal's cache.
    Worker opening_worker_;
    Worker move_worker_;
};

}  // namespace fruitdrop
