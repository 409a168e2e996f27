// Works out hints and par for one type of game. No call waits for a search.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/game.hpp"

namespace fruitdrop {

/// Wakes the window's loop. Any thread may call the function.
using Wake = std::function<void()>;

/// The base class does nothing, which suits a game that has no hints or whose hints need no search.
class Advisor {
public:
    Advisor() = default;
    virtual ~Advisor() = default;
    Advisor(const Advisor&) = delete;
    Advisor& operator=(const Advisor&) = delete;

    /// Starts work on the game's position, if that has changed. `game` must be of the advisor's own type.
    virtual void follow(const Game& /*game*/, const LevelInfo& /*level*/) {}
    /// Takes the place of follow() while the coach is turned off, and works out only what the stars need.
    virtual void stand_by(const Game& /*game*/) { rest(); }
    /// Stops thinking, and forgets the position.
    virtual void rest() {}
    /// Takes in whatever a background search has found since the last call.
    virtual void poll_results() {}

    /// Whether the setting that turns the coach off applies to this advisor.
    [[nodiscard]] virtual bool is_optional() const { return true; }
    [[nodiscard]] virtual bool has_hint() const { return true; }
    [[nodiscard]] virtual std::optional<int> par() const { return std::nullopt; }
    [[nodiscard]] virtual std::optional<store::StarMarks> star_marks() const { return std::nullopt; }

    /// Blocks until every search has ended. Only tests and benchmarks may wait like this.
    virtual void wait_until_idle() {}
};

template <typename AnyAdvisor>
std::unique_ptr<Advisor> make_advisor([[maybe_unused]] const Wake& wake) {
    if constexpr (std::is_default_constructible_v<AnyAdvisor>) {
        return std::make_unique<AnyAdvisor>();
    } else {
        return std::make_unique<AnyAdvisor>(wake);
    }
}

}  // namespace fruitdrop
