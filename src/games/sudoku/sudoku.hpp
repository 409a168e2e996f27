// A game of Sudoku, and the designing of one.
#pragma once

#include "engine/game_of.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

struct Position {
    Grid givens{};
    Grid solution{};
    /// The grid holds both the givens and the player's digits.
    Grid grid{};
    /// `marks` are pencilled in by the player, and `struck` are ruled out by the player or a hint.
    Candidates marks{};
    Candidates struck{};
    /// Holds the colour that the player has given each cell, from 1 to 9, or 0 for none.
    Grid colors{};

    /// Returns the digits that each empty cell could hold, less those that are struck out.
    [[nodiscard]] Candidates candidates() const;

    bool operator==(const Position&) const = default;
};

struct Edit {
    enum class Type : char {
        /// Writing 0 empties the cell, or wipes the marks of a cell that is empty already.
        Write = '=',
        /// Mark and Strike each put a digit in, or take it out if it is there.
        Mark = '+',
        Strike = '-',
        /// Colour 0 takes the cell's colour off.
        Color = '*',
    };

    Index cell = 0;
    Type type = Type::Write;
    Digit digit = 0;

    bool operator==(const Edit&) const = default;
};

/// The edits of one move are undone together.
using Edits = std::vector<Edit>;

struct Rules {
    using Position = sudoku::Position;
    using Move = Edits;

    static constexpr const char* kName = "sudoku";

    static const std::vector<Option>& options();
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Refuses a puzzle that has no solution, or several.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);

    /// Returns nothing if the edits write on a given or change nothing.
    static std::optional<Position> after(const Position& position, const Edits& edits);
    static Status status(const Position& position) {
        return position.grid == position.solution ? Status::Won : Status::Playing;
    }

    static std::string answer_key(const Grid& solution);
    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(const Edits& edits);
    static std::optional<Edits> read_move(std::string_view word);
};

/// The designer's rules let any digit go anywhere, and the game never ends.
struct Design {
    using Position = Grid;
    using Move = Edits;

    static constexpr const char* kName = "sudoku-design";

    static const std::vector<Option>& options();
    static Grid deal(const Variant& /*variant*/, std::uint64_t /*seed*/) { return {}; }
    static Opened<Grid> open(std::string_view text, const OpenOptions& /*wanted*/) {
        return {{}, read_start(text)};
    }

    static std::optional<Grid> after(const Grid& grid, const Edits& edits);
    static Status status(const Grid& /*grid*/) { return Status::Playing; }
    static int count(const Grid& grid) { return filled_count(grid); }

    static std::string write_start(const Grid& grid);
    static Grid read_start(std::string_view text);
    static std::string write_move(const Edits& edits) { return Rules::write_move(edits); }
    static std::optional<Edits> read_move(std::string_view word) { return Rules::read_move(word); }
};

}  // namespace fruitdrop::sudoku
