// The file format of every game that has none of its own. docs/player/more-games.md describes it.
#pragma once

#include <optional>

#include "base/lines.hpp"
#include "engine/game.hpp"

namespace fruitdrop {

/// The start and the moves are in the game's own notation.
struct PuzzleFile {
    std::string puzzle;
    Origin origin;
    Line start;
    Line moves;
    Line undone;
};

/// What a file in a game's own format may leave open.
struct OpenOptions {
    Variant variant{};
    std::uint64_t seed = 0;
    std::string file_name{};
    /// It was chosen from a list, and so needs no keeping.
    bool is_listed = false;

    /// `text` as a file to keep, or null. Text that was pasted or piped has no name, and gets `usual_name`.
    [[nodiscard]] std::shared_ptr<const SourceFile> source(std::string_view text,
                                                           const std::string& usual_name) const;
};

/// What such a file holds.
template <typename AnyPosition>
struct Opened {
    Origin origin;
    AnyPosition start;
    /// A player's progress, in the game's notation.
    std::string moves{};
};

/// The name of the game that `text` holds, if it is such a file.
std::optional<std::string> puzzle_named_in(std::string_view text);

/// Throws an InputError unless it is a file of the game called `name`.
PuzzleFile read_puzzle_file(std::string_view text, const std::string& name);
/// Throws an InputError that names the first illegal move.
void play_words(Game& game, const Line& moves);
std::string write_puzzle_file(const PuzzleFile& file);

}  // namespace fruitdrop
