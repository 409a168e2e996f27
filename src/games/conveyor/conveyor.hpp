// Conveyor: fruit rides down a belt to a paddle, and goes from there into a bin. It runs on fixed ticks
// from a seed and a log of input, and never reads a clock.
#pragma once

#include "engine/game_of.hpp"
#include "games/conveyor/bin.hpp"
#include "games/conveyor/waves.hpp"

namespace fruitdrop::conveyor {

inline constexpr std::size_t kPaddleHolds = 5;
/// This word chooses the arcade rules, both in the option "rules" and at the end of a written start.
inline constexpr const char* kArcade = "arcade";
/// Under the arcade rules, this many misses end the game. Winning a wave takes one back.
inline constexpr int kMostMisses = 3;

struct Rider {
    int lane = 0;
    Kind kind = kEmpty;
    /// The age is the number of ticks that the fruit has spent on the belt.
    int age = 0;
    bool was_thrown = false;

    bool operator==(const Rider&) const = default;
};

struct Position {
    std::uint64_t seed = 0;
    int wave = 1;
    int points = 0;
    /// Counts the progress toward the wave's goal.
    int achieved = 0;

    /// The fruit nearest to the paddle comes first.
    std::vector<Rider> belt{};
    int dealt = 0;
    int next_rider_in = kTicksASecond / 2;
    int paddle = kLanes / 2;
    /// Holds the fruit on the paddle, bottom first.
    std::vector<Kind> stack{};
    Board bin{{kLanes, kDepth}};

    /// The belt stops while `flash` counts down to rows vanishing, or `rest` to the next wave.
    int flash = 0;
    int rest = 0;
    int chain = 0;
    /// Names the lane that overflowed, if one has, which ends the game.
    std::optional<int> spilled{};

    // Misses and hurrying count only under the arcade rules.
    bool is_arcade = false;
    int misses = 0;
    /// Counts the ticks for which the belt has been hurried, while it is. Each is worth a point.
    std::optional<int> hurried{};

    [[nodiscard]] Wave this_wave() const { return is_arcade ? arcade_wave_of(wave) : wave_of(wave); }
    [[nodiscard]] bool is_lost() const;

    bool operator==(const Position&) const = default;
};

/// Reports what one tick did, so that the view can show it.
struct Tick {
    std::optional<Rider> caught{};
    std::optional<Rider> missed{};
    std::vector<Row> vanished{};
    /// Says which link of a chain the vanished rows were, counted from 1.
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

/// An input lets `ticks` pass, and then moves the paddle to `lane` and acts.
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

    /// Returns nothing if the input changes nothing, or runs on past the end of the game.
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
