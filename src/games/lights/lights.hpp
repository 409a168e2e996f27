// Lights Out: a press flips a light and its edge neighbours, and all off wins.
#pragma once

#include <array>

#include "engine/game_of.hpp"
#include "fruitdrop/core/board.hpp"

namespace fruitdrop::lights {

inline constexpr int kLongestSide = 16;
/// This word chooses wrapped edges, both in the option "edges" and at the front of a written start.
inline constexpr const char* kWrap = "wrap";

struct Position {
    Size size;
    /// The rows run from the bottom up, with a bit for each light that is on.
    std::array<std::uint16_t, kLongestSide> rows{};
    int presses = 0;
    /// If the board wraps, each edge is the neighbour of the opposite one.
    bool wraps = false;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < size.width && cell.y >= 0 && cell.y < size.height;
    }
    [[nodiscard]] bool is_on(Cell cell) const { return ((rows.begin()[cell.y] >> cell.x) & 1) != 0; }
    [[nodiscard]] int lit_count() const;
    [[nodiscard]] int steps_between(Cell one, Cell other) const;

    bool operator==(const Position&) const = default;
};

/// Makes a press in row `y` for each bit of `columns`.
void press_row(Position& position, int y, unsigned columns);

/// Returns a shortest list of presses, from the top left, or nothing if the lights cannot all be put out.
std::optional<std::vector<Cell>> solve(const Position& position);

/// Reads rows, top first, in which 1 is a light that is on, and 0, a dot or a blank field is off.
Position read_grid(std::string_view text);

/// Makes the edges wrap round. Throws an InputError unless the sides are from 3 to 10.
Position with_wrapped_edges(Position position);

struct Rules {
    using Position = lights::Position;
    using Move = Cell;

    static constexpr const char* kName = "lights";

    static const std::vector<Option>& options();
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Refuses a grid that cannot be won, or already has been.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);

    static std::optional<Position> after(const Position& position, Cell press);
    static Status status(const Position& position) {
        return position.lit_count() == 0 ? Status::Won : Status::Playing;
    }
    static int count(const Position& position) { return position.presses; }

    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(Cell press);
    static std::optional<Cell> read_move(std::string_view word);
};

}  // namespace fruitdrop::lights
