#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

class SlideAdvisor final : public Advisor {
public:
    explicit SlideAdvisor(const Wake& wake) : search_(wake), par_search_(wake) {}

    void follow(const Game& game, const LevelInfo& level) override;
    void stand_by(const Game& game) override;
    void rest() override;
    void poll_results() override;
    [[nodiscard]] bool has_hint() const override { return line_.has_value(); }
    [[nodiscard]] std::optional<int> par() const override { return par_; }
    void wait_until_idle() override;

    /// Returns the tiles to move. Call it only once has_hint() is true.
    [[nodiscard]] const std::vector<int>& line() const { return line_.value(); }
    [[nodiscard]] bool is_shortest() const;

private:
    struct Answer {
        std::optional<std::vector<int>> line;
        bool is_last = false;
    };

    void turn_to_deal(const Position& start);
    void forget_line();
    void adapt_line_to(const Position& next);
    void take(Answer answer);

    BackgroundResult<Answer> search_;
    /// The search for par goes on while the player moves.
    BackgroundResult<Answer> par_search_;
    Position start_;
    Position position_;
    std::optional<int> par_;
    /// `line_` is the shortest known solution, and `settled_` says that the solver will not improve on it.
    std::optional<std::vector<int>> line_;
    bool settled_ = false;
};

}  // namespace fruitdrop::slide
