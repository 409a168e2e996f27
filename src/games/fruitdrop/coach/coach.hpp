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

    // The remaining calls are about the position that was last followed.
    [[nodiscard]] Aim aim() const { return deal_ ? deal_->aim() : Aim::Score; }
    [[nodiscard]] const std::optional<Par>& found_par() const { return par_; }

    /// The start of the line that meets most goals or, where no more can be met, of the one that scores most.
    [[nodiscard]] std::optional<Evaluation> hint() const;
    /// Whether every goal can still be met or, where the aim is clearing, whether the board can be cleared.
    /// The answer is Yes only with a line that does so, and No only with a proof.
    [[nodiscard]] Outlook outlook() const;
    /// How many stars the best known line would win.
    [[nodiscard]] int stars_in_reach() const { return deal_ ? stars_after(moves_.size()) : 0; }
    /// How many moves led to the last position that is known to be better for the aim than the present one.
    [[nodiscard]] std::optional<std::size_t> rewind_point() const;

private:
    [[nodiscard]] Knowledge knowledge_after(std::size_t moves, Aim aim) const;
    /// The outlook after this many of the moves, from searches of that position alone.
    [[nodiscard]] Outlook outlook_after(std::size_t moves) const;
    [[nodiscard]] int stars_after(std::size_t moves) const;
    void turn_to_deal(const FruitGame& game, const LevelInfo& level);

    Wake wake_;
    /// The tasks share the deal, so that one which is still stopping has somewhere to write.
    std::shared_ptr<DealSearches> deal_;
    std::vector<Cell> moves_;
    /// The states and their keys are of the start, and of the position after each move.
    std::vector<GoalState> states_;
    std::vector<LineCache::Key> keys_;
    bool is_standing_by_ = false;
    bool is_over_ = false;
    std::optional<Par> par_;

    // Each search has a thread of its own, so that working out par never keeps a hint waiting.
    BackgroundResult<Par> par_search_{wake_};
    Worker start_worker_;
    Worker move_worker_;
};

}  // namespace fruitdrop
