// The keys of a game file that go with its pieces, and the checks of a board that has any.
#pragma once

#include "base/importer.hpp"
#include "base/keyed_text.hpp"
#include "pieces/position.hpp"

namespace fruitdrop {

/// Puts the ice of the `ice:` key on `start`, and sets the size of the group that earns a pod.
void read_piece_keys(const KeyedText& keys, FruitPosition& start);
std::string write_piece_keys(const FruitPosition& start);

/// Throws an InputError unless the board is at rest, and has the standard style if it has pieces. `rows` are
/// the grid's, and give the message its line.
void check_start(const FruitPosition& start, const Rules& rules, const Style& style, const Block& rows);

}  // namespace fruitdrop
