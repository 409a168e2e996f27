// Judges a draft in the background while it is being drawn, and suggests goals for it.
#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/fruitdrop/editor/draft.hpp"
#include "games/fruitdrop/search/level_verdict.hpp"

namespace fruitdrop {

class DraftAdvisor final : public Advisor {
public:
    /// Each part arrives as soon as it is known.
    struct Findings {
        /// The verdict is on the draft's own goals or, if it has none, on the suggested ones.
        std::optional<LevelVerdict> verdict{};
        std::optional<LevelInfo> suggestion{};
        /// Whether the searches have ended, so that nothing more will be found.
        bool is_final = false;
    };

    explicit DraftAdvisor(const Wake& wake) : search_(wake) {}

    void follow(const Game& game, const LevelInfo& level) override;
    void poll_results() override;
    [[nodiscard]] bool is_optional() const override { return false; }
    void wait_until_idle() override { search_.wait_until_idle(); }

    [[nodiscard]] const Findings& findings() const { return findings_; }

private:
    Findings look_at(FruitGame level, const std::stop_token& stop);

    std::optional<LevelParts> followed_;
    Findings findings_;
    BackgroundResult<Findings> search_;
};

}  // namespace fruitdrop
