// Conveyor: fruit rides down a belt to a paddle, and goes from there into a bin. It runs on fixed ticks
// from a seed and a log of input, and never reads a clock.
#pragma once

#include "engine/game_of.hpp"
#include "games/conveyor/bin.hpp"
#include "games/conveyor/waves.hpp"

namespace fruitdrop::conveyor {

inline constexpr std::size_t kPaddleHolds = 5;
/// The value of the option "rules", and the last word of such a start.
inline constexpr const char* kArcade = "arcade";
/// Under the arcade rules, so many misses end the game. Winning a wave takes one back.
inline constexpr int kMostMisses = 3;

struct Rider {
    int lane = 0;
    Kind kind = kEmpty;
    /// Ticks on the belt.
    int age = 0;
    bool was_thrown = false;

    bool operator==(const Rider&) const = default;
};

struct Position {
    std::uint64_t seed = 0;
    int wave = 1;
    int points = 0;
    /// Toward the wave's goal.
    int achieved = 0;

    /// Nearest first.
    std::vector<Rider> belt{};
    int dealt = 0;
    int next_rider_in = kTicksASecond / 2;
    int paddle = kLanes / 2;
    /// Bottom first.
    std::vector<Kind> stack{};
    Board bin{{kLanes, kDepth}};

    /// The belt stands still while either of these counts down: rows about to vanish, and a wave just won.
    int flash = 0;
    int rest = 0;
    int chain = 0;
    /// The lane that overflowed, which ends the game.
    std::optional<int> spilled{};

    // The rest is of the arcade rules.
    bool is_arcade = false;
    int misses = 0;
    /// While the belt is hurried, the ticks for which it has been. Each is worth a point.
    std::optional<int> hurried{};

    [[nodiscard]] Wave this_wave() const { return is_arcade ? arcade_wave_of(wave) : wave_of(wave); }
    [[nodiscard]] bool is_lost() const;

    bool operator==(const Position&) const = default;
};

/// What one tick did, for the view.
struct Tick {
    std::optional<Rider> caught{};
    std::optional<Rider> missed{};
    std::vector<Row> vanished{};
    /// Which link of a chain they were, from 1.
    int chain = 0;
    int points = 0;
    bool won_wave = false;
};

Tick tick(Position& position);

enum class Act : char {
    Wait = 'w',
    /// The paddle's bottom fruit goes into the bin, if its lane has room. Under the arcade rules it is the
    /// top one.
    Drop = 'd',
    /// The paddle's bottom fruit goes to the top of the stack. Under the arcade rules, the top one is thrown
    /// back up the belt.
    Turn = 't',
    /// The belt runs fast until the next fruit arrives, which pays if it is caught. The arcade rules alone
    /// have this.
    Hurry = 'h',
};

/// So many ticks pass, then the paddle goes to a lane and acts.
struct Input {
    int ticks = 0;
    int lane = 0;
    Act act = Act::Wait;

    bool operator==(const Input&) const = default;
};

struct Rules {
    using Position = conveyor::Position;
    using Move = Input;

    static constexpr const char* kName = "conveyor";

    static const std::vector<Option>& options();
    static Position deal(const Variant& variant, std::uint64_t seed);

    /// None if it changes nothing, or runs on past the end of the game.
    static std::optional<Position> after(const Position& position, const Input& input);
    static Status status(const Position& position) {
        return position.is_lost() ? Status::Lost : Status::Playing;
    }
    static int count(const Position& position) { return position.points; }

    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(const Input& input);
    static std::optional<Input> read_move(std::string_view word);
};

}  // namespace fruitdrop::conveyor
