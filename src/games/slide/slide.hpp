// The sliding puzzle: tiles slide into the one gap until they are in order.
#pragma once

#include "engine/game_of.hpp"

namespace fruitdrop::slide {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 6;
inline constexpr int kGap = 0;

/// Says where the gap is once the puzzle is solved.
enum class Blank { First, Last };

struct Position {
    int side = 0;
    Blank blank = Blank::First;
    /// Holds the tile at each place, row by row from the top left.
    std::vector<int> tiles{};
    /// A move that slides several tiles counts a step for each.
    int steps = 0;

    [[nodiscard]] int place_count() const { return side * side; }
    [[nodiscard]] int at(int place) const { return tiles.begin()[place]; }
    [[nodiscard]] int place_of(int tile) const;
    [[nodiscard]] int home_of(int tile) const {
        return blank == Blank::First ? tile : (tile + place_count() - 1) % place_count();
    }

    bool operator==(const Position&) const = default;
};

Position solved(int side, Blank blank);
bool is_solvable(const Position& position);

/// Returns the tiles that move if `tile` is pushed, nearest the gap first. A tile out of line moves none.
std::vector<int> run_to(const Position& position, int tile);

/// Reads a square board, row by row. One more number after it is ignored: lists give a board's length there.
Position read_board(std::string_view text, Blank blank);

struct Rules {
    using Position = slide::Position;
    /// A move names the tile that is pushed, which is the farthest from the gap of those that slide.
    using Move = int;

    static constexpr const char* kName = "slide";

    static const std::vector<Option>& options();
    /// Deals any solvable order but the solved one, each equally likely.
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Opens the first board of a list.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);

    static std::optional<Position> after(const Position& position, int tile);
    static Status status(const Position& position);
    static int count(const Position& position) { return position.steps; }

    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(int tile) { return std::to_string(tile); }
    static std::optional<int> read_move(std::string_view word) { return to_number<int>(word); }
};

/// Reads a value of the option "blank".
Blank blank_named(std::string_view name);

}  // namespace fruitdrop::slide
