// A model of a person playing Conveyor by its arcade rules, for setting the pace.
#pragma once

#include "core/random.hpp"
#include "games/conveyor/conveyor.hpp"

namespace fruitdrop::conveyor {

/// A skill's times are in milliseconds, and each use draws one from within 40% of the figure.
struct Skill {
    const char* name = "";
    /// The reaction is the time from seeing what is to be done to the first key.
    int reaction = 0;
    /// The thought is the time taken to choose a lane for a fruit.
    int thought = 0;
    /// One key press, to move the paddle a lane or to drop, takes this long.
    int key = 0;
    /// These are the percentages of moves that stop one lane off, and of drops into a random lane.
    int slips = 0;
    int oversights = 0;
};

inline constexpr Skill kNewcomer{"newcomer", 350, 500, 170, 6, 20};
inline constexpr Skill kPractised{"practised", 250, 200, 110, 2, 5};

/// The model player never throws fruit back or hurries the belt.
class ModelPlayer {
public:
    ModelPlayer(const Skill& skill, Position start)
        : skill_(skill), now_(std::move(start)), random_(now_.seed) {}

    void play_to_the_end() {
        constexpr int kAnHour = 3600 * kTicksASecond;
        while (!now_.is_lost() && ticks_ < kAnHour) {
            if (!try_to_drop()) go_to_catch();
        }
    }

    [[nodiscard]] int seconds() const { return ticks_ / kTicksASecond; }
    [[nodiscard]] const Position& position() const { return now_; }

private:
    int about(int milliseconds) { return milliseconds * random_.between(60, 140) / 100; }
    bool happens(int percent) { return random_.between(1, 100) <= percent; }

    void pass(int milliseconds) {
        for (int left = milliseconds * kTicksASecond / 1000; left > 0 && !now_.is_lost(); --left, ++ticks_)
            tick(now_);
    }

    void press(int lane, Act act) {
        pass(about(skill_.key));
        now_ = Rules::after(now_, {0, std::clamp(lane, 0, kLanes - 1), act}).value_or(now_);
    }

    void move_to(int lane) {
        if (lane == now_.paddle) return;
        if (happens(skill_.slips)) lane = std::clamp(lane + (happens(50) ? 1 : -1), 0, kLanes - 1);
        while (now_.paddle != lane && !now_.is_lost())
            press(now_.paddle + (lane > now_.paddle ? 1 : -1), Act::Wait);
    }

    void go_to_catch() {
        if (now_.belt.empty() || now_.belt.front().lane == now_.paddle) return pass(skill_.reaction / 2);
        const int lane = now_.belt.front().lane;
        pass(about(skill_.reaction));
        move_to(lane);
    }

    /// Rates a lane by the lines that the fruit completes, and by like fruit in the wave's direction.
    [[nodiscard]] int merit_of(int lane) const {
        const Cell place{lane, height_of(now_.bin, lane)};
        if (place.y == kDepth) return std::numeric_limits<int>::min();
        Board bin = now_.bin;
        bin.set(place, now_.stack.back());
        const Goal goal = now_.this_wave().goal;
        const Direction wanted = goal == Goal::Diagonals                             ? Direction::Diagonal
                                 : goal == Goal::Horizontals || goal == Goal::Points ? Direction::Horizontal
                                                                                     : Direction::Vertical;
        int merit = -place.y * place.y;
        for (const Row& row : rows_in(bin)) merit += row.direction == wanted ? 100 : 20;
        const auto alike = [&](int dx, int dy) {
            return bin.at({lane + dx, place.y + dy}) == bin.at(place) ? 1 : 0;
        };
        merit += (wanted == Direction::Vertical ? 12 : 5) * alike(0, -1);
        merit += (wanted == Direction::Horizontal ? 12 : 3) * (alike(-1, 0) + alike(1, 0));
        return merit + (wanted == Direction::Diagonal ? 12 : 2) *
                           (alike(-1, -1) + alike(1, -1) + alike(-1, 1) + alike(1, 1));
    }

    /// Drops a fruit if there seems to be time, or if the paddle is nearly full. Returns whether it did.
    bool try_to_drop() {
        if (now_.stack.empty() || now_.rest > 0) return false;
        int lane = now_.paddle;
        for (int other = 0; other < kLanes; ++other) lane = merit_of(other) > merit_of(lane) ? other : lane;
        if (happens(skill_.oversights)) lane = random_.between(0, kLanes - 1);
        int thought = skill_.thought;
        if (!now_.belt.empty()) {
            const Rider next = now_.belt.front();
            const int keys = std::abs(lane - now_.paddle) + 1 + std::abs(next.lane - lane);
            const int time_left = (now_.this_wave().ride - next.age) * 1000 / kTicksASecond;
            if (about(thought + skill_.reaction + keys * skill_.key) > time_left) {
                if (now_.stack.size() + 1 < kPaddleHolds) return false;
                // With no time left, the fruit goes into the lane under the paddle.
                if (height_of(now_.bin, now_.paddle) < kDepth) lane = now_.paddle;
                thought = skill_.reaction;
            }
        }
        pass(about(thought));
        move_to(lane);
        press(now_.paddle, Act::Drop);
        return true;
    }

    Skill skill_;
    Position now_;
    Random random_;
    int ticks_ = 0;
};

}  // namespace fruitdrop::conveyor
