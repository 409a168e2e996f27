// The file format of every game that has none of its own. docs/player/more-games.md describes it.
#pragma once

#include <optional>

#include "base/lines.hpp"
#include "engine/game.hpp"

namespace fruitdrop {

/// The fields of a puzzle file. The start and the moves are in the game's own notation.
struct PuzzleFile {
    std::string puzzle;
    Origin origin;
    Line start;
    Line moves;
    Line undone;
};

/// What the caller knows about a file that is being opened, besides its text.
struct OpenOptions {
    Variant variant{};
    std::uint64_t seed = 0;
    std::string file_name{};
    /// Whether the file was chosen from a list in the game, and so needs no copy to be kept.
    bool is_listed = false;

    /// Wraps `text` as a file to keep, or returns null. Pasted or piped text is named `usual_name`.
    [[nodiscard]] std::shared_ptr<const SourceFile> source(std::string_view text,
                                                           const std::string& usual_name) const;
};

/// A game that was read from another program's file.
template <typename AnyPosition>
struct Opened {
    Origin origin;
    AnyPosition start;
    /// Holds any moves that the file records, in the game's notation.
    std::string moves{};
};

/// Returns the name of the game that `text` holds, if `text` is a puzzle file.
std::optional<std::string> puzzle_named_in(std::string_view text);

/// Throws an InputError unless `text` is a puzzle file of the game called `name`.
PuzzleFile read_puzzle_file(std::string_view text, const std::string& name);
/// Plays a line of moves. Throws an InputError that names the first illegal move.
void play_words(Game& game, const Line& moves);
std::string write_puzzle_file(const PuzzleFile& file);

}  // namespace fruitdrop
