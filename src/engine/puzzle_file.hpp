// A game of one of the other puzzles as text. docs/more-puzzles.md describes it.
#pragma once

#include <cstdint>
#include <optional>

#include "base/lines.hpp"
#include "engine/variant.hpp"

namespace fruitdrop {

/// Where a game came from. A board from a file has no seed.
struct Origin {
    Variant variant;
    std::optional<std::uint64_t> seed{};

    bool operator==(const Origin&) const = default;
};

/// The start and the moves are in the puzzle's own notation.
struct PuzzleFile {
    std::string puzzle;
    Origin origin;
    Line start;
    Line moves;
    Line undone;
};

/// The puzzle that `text` is a game of; none if it is not such a file.
std::optional<std::string> puzzle_named_in(std::string_view text);

PuzzleFile read_puzzle_file(std::string_view text);
std::string write_puzzle_file(const PuzzleFile& file);

}  // namespace fruitdrop
