// The things besides plain fruit that a board may hold. Each piece's rule is its row in one table, and the
// rest of this folder asks only about the table's columns. docs/player/pieces.md gives the rules as a player
// reads them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fruitdrop {

enum class Piece : std::uint8_t { None, Hedgehog, Rainbow, Crate, Pod, Ledge, Ice };

struct PieceRule {
    Piece piece = Piece::None;
    /// The piece's name in English, which is also the name of its picture.
    std::string_view name;
    /// What stands for the piece in a grid. A piece with no symbol covers a fruit, which is then in no group.
    char symbol = 0;
    /// A fixed piece never moves, and keeps its column from closing.
    bool is_fixed = false;
    /// A wild piece counts as a fruit, and belongs to any group that touches it.
    bool is_wild = false;
    /// A fragile piece goes when a group pops beside it, or when a burst reaches it.
    bool is_fragile = false;
    /// Choosing a piece that bursts is a move, which strikes the 3x3 cells around it.
    bool bursts = false;
    /// A piece that walks off leaves the board when it reaches the bottom row.
    bool walks_off = false;
};

inline constexpr std::array kPieceRules{
    PieceRule{.piece = Piece::Hedgehog, .name = "hedgehog", .symbol = '&', .walks_off = true},
    PieceRule{.piece = Piece::Rainbow, .name = "rainbow", .symbol = '*', .is_wild = true},
    PieceRule{.piece = Piece::Crate, .name = "crate", .symbol = '%', .is_fragile = true},
    PieceRule{.piece = Piece::Pod, .name = "pod", .symbol = '!', .bursts = true},
    PieceRule{.piece = Piece::Ledge, .name = "ledge", .symbol = '_', .is_fixed = true},
    PieceRule{.piece = Piece::Ice, .name = "ice", .is_fragile = true},
};

inline constexpr PieceRule kNoPiece{};

constexpr const PieceRule& rule_of(Piece piece) {
    return piece == Piece::None ? kNoPiece : kPieceRules[static_cast<std::size_t>(piece) - 1];
}

}  // namespace fruitdrop
