#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {

class MahjongAdvisor final : public Advisor {
public:
    explicit MahjongAdvisor(const Wake& wake) : search_(wake), rewinding_(wake) {}

    void follow(const Game& game, const LevelInfo& level) override;
    void rest() override;
    void poll_results() override;
    [[nodiscard]] bool has_hint() const override { return way_.has_value(); }
    void wait_until_idle() override;

    /// Returns the way to win or the verdict, or nothing while the advisor is thinking or resting.
    [[nodiscard]] const std::optional<Way>& way() const { return way_; }

    /// Once the game is known to be lost, returns how many of its moves lead to the last winnable position.
    [[nodiscard]] std::optional<std::size_t> last_winnable() const { return last_winnable_; }

private:
    void search_for_last_winnable();
    bool keep_way_for(const Position& next);

    BackgroundResult<Way> search_;
    std::optional<Position> position_;
    std::optional<Way> way_;
    BackgroundResult<std::optional<std::size_t>> rewinding_;
    /// Holds the position after each move so far, until the search for the last winnable one takes them.
    std::vector<Position> history_;
    std::optional<std::size_t> last_winnable_;
};

}  // namespace fruitdrop::mahjong
