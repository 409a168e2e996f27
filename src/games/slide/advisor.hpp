#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

class SlideAdvisor final : public Advisor {
public:
    explicit SlideAdvisor(const Wake& wake) : search_(wake) {}

    void follow(const Game& game, std::span<const Goal> goals) override;
    void rest() override;
    void take_news() override;
    [[nodiscard]] bool has_hint() const override { return settled_; }
    [[nodiscard]] std::optional<int> par() const override { return par_; }
    void wait_until_idle() override { search_.wait_until_idle(); }

    /// The tiles to move, once there is a hint.
    [[nodiscard]] const std::vector<int>& line() const { return line_.value(); }

private:
    struct Answer {
        std::optional<std::vector<int>> line;
        std::optional<int> par;
    };

    void carry_line_to(const Position& next);

    BackgroundResult<Answer> search_;
    Position start_;
    Position position_;
    std::optional<int> par_;
    /// This is the best way home that is known. It is settled once the solver has had its say on it.
    std::optional<std::vector<int>> line_;
    bool settled_ = false;
};

}  // namespace fruitdrop::slide
