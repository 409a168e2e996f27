#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

class SlideAdvisor final : public Advisor {
public:
    explicit SlideAdvisor(const Wake& wake) : search_(wake), par_search_(wake) {}

    void follow(const Game& game, std::span<const Goal> goals) override;
    void stand_by(const Game& game) override;
    void rest() override;
    void poll_results() override;
    [[nodiscard]] bool has_hint() const override { return line_.has_value(); }
    [[nodiscard]] std::optional<int> par() const override { return par_; }
    void wait_until_idle() override;

    /// The tiles to move, once there is a hint.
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
    /// This goes on while the player moves.
    BackgroundResult<Answer> par_search_;
    Position start_;
    Position position_;
    std::optional<int> par_;
    /// This is the best way home that is known. It is settled once the solver has had its last say on it.
    std::optional<std::vector<int>> line_;
    bool settled_ = false;
};

}  // namespace fruitdrop::slide
