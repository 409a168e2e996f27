#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {

class MahjongAdvisor final : public Advisor {
public:
    explicit MahjongAdvisor(const Wake& wake) : search_(wake) {}

    void follow(const Game& game, std::span<const Goal> goals) override;
    void rest() override;
    void take_news() override;
    [[nodiscard]] bool has_hint() const override { return way_.has_value(); }
    void wait_until_idle() override { search_.wait_until_idle(); }

    /// There is none while it is thinking or resting.
    [[nodiscard]] const std::optional<Way>& way() const { return way_; }

private:
    bool keep_way_for(const Position& next);

    BackgroundResult<Way> search_;
    std::optional<Position> position_;
    std::optional<Way> way_;
};

}  // namespace fruitdrop::mahjong
