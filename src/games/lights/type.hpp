#pragma once

#include "engine/game_type.hpp"
#include "games/lights/lights.hpp"

namespace fruitdrop::lights {

const GameType& type();

/// Solves on the calling thread, since Lights Out takes too little time to need another.
class LightsAdvisor final : public Advisor {
public:
    void follow(const Game& game, const LevelInfo& level) override;
    /// Par gives the stars, so it is needed without the coach too.
    [[nodiscard]] bool is_optional() const override { return false; }
    [[nodiscard]] std::optional<int> par() const override { return par_; }
    [[nodiscard]] const Group& solution() const { return solution_; }

private:
    Position start_;
    Position position_;
    int par_ = 0;
    Group solution_;
};

}  // namespace fruitdrop::lights
