// A game of Sudoku, and the designing of one.
#pragma once

#include "engine/game_of.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

struct Position {
    Grid givens{};
    Grid solution{};
    /// The givens and the player's digits.
    Grid grid{};
    /// What the player has pencilled in, and the candidates that they or a hint have struck out.
    Candidates marks{};
    Candidates struck{};
    /// The colour that the player has given each cell, from 1 to 9.
    Grid colors{};

    /// The digits that each empty cell does not see, less those struck out.
    [[nodiscard]] Candidates candidates() const;

    bool operator==(const Position&) const = default;
};

struct Edit {
    enum class Type : char {
        /// With 0 it empties the cell, or wipes the marks of an empty one.
        Write = '=',
        /// These two put a digit in, or take it out again.
        Mark = '+',
        Strike = '-',
        /// With 0 it takes the colour off.
        Color = '*',
    };

    Index cell = 0;
    Type type = Type::Write;
    Digit digit = 0;

    bool operator==(const Edit&) const = default;
};

/// Undone as one.
using Edits = std::vector<Edit>;

struct Rules {
    using Position = sudoku::Position;
    using Move = Edits;

    static constexpr const char* kName = "sudoku";

    static const std::vector<Option>& options();
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Refuses a puzzle that has no solution, or several.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);

    /// None if it writes on a given or changes nothing.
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

/// Any digit may go anywhere, and it never ends.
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
