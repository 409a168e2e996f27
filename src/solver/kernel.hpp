// The inner loop of the search: make each move of one position, and rate what it leads to.
// It is built once for each processor, and speaks to the rest through plain data alone.
#pragma once

#include <cstdint>
#include <limits>

#include "solver/features.hpp"
#include "solver/network.hpp"

namespace fruitdrop::solver {

/// Kinds are renumbered so that this is the one kept, if any is.
inline constexpr int kKeptKind = 1;
inline constexpr int kNoScore = std::numeric_limits<int>::min();
inline constexpr int kEveryCell = -1;
inline constexpr int kNoMemo = -1;

using Word = std::uint64_t;
using Rating = std::int64_t;

/// In memory a node is followed by its board's words.
struct Node {
    Rating rating = 0;
    Word hash = 0;
    int points = 0;
    /// The move that led here, as a place in the search's trail and a cell of that position.
    std::uint32_t parent = 0;
    std::uint16_t cell = 0;
    std::uint16_t layer = 0;
    /// The part of the rating that depends on where the fruit is.
    int shape = 0;
    /// Until `shape` has been measured: the memo that it was guessed from, and what that was added to.
    int memo = kNoMemo;
    int parent_shape = 0;
};

/// Positions compete only within a layer: those with as much fruit left, and on the same side of the move
/// that takes the kept kind. A move always leads to a lower layer.
constexpr int layer_of(int fruit_left, bool keeping) {
    return 2 * fruit_left + (keeping ? 1 : 0);
}

constexpr int fruit_left_in(int layer) {
    return layer / 2;
}

constexpr bool is_keeping(int layer) {
    return layer % 2 == 1;
}

inline constexpr std::size_t kNodeWords = sizeof(Node) / sizeof(Word);

/// What a move did to the rating of the board's shape, the last time it was made in the same surroundings.
struct Memo {
    std::uint32_t check = 0;
    int change = 0;
};

struct Setup {
    int kinds = 0;
    bool packs_rows = false;
    int clear_bonus = 0;
    /// By a number of fruit of one kind: its points as a group, and its cost if left. Both are 0 for none.
    const int* points = nullptr;
    const int* penalty = nullptr;
    /// By layer. Without weights no move is passed over, and a rating is the most that a game could score.
    const Weights* weights = nullptr;
    const Rating* thresholds = nullptr;
    /// May be null, and has to be for a kernel that cannot foresee.
    const Network* network = nullptr;
    /// 2 to the power of 64 - memo_shift of them.
    Memo* memos = nullptr;
    unsigned memo_shift = 0;
    /// Positions that cannot end above this are left out.
    int floor = kNoScore;
    int most_moves = std::numeric_limits<int>::max();
    /// Whether to pass over the moves that break up the kept kind early.
    bool spares_kept = true;
    /// Makes this move alone.
    int only_cell = kEveryCell;
};

struct Expansion {
    /// Nodes written: the moves that passed their threshold and do not end the game.
    int children = 0;
    int examined = 0;
    /// How many of those moves led to a board that was measured in full.
    int measured = 0;
    /// A move was passed over for any reason but the floor, so the search is no longer a proof.
    bool dropped = false;
    /// The best move that ends the game above the floor.
    int ending_score = kNoScore;
    int ending_cell = 0;
};

struct Kernel {
    int rows = 0;
    int columns = 0;
    int planes = 0;
    bool looks_ahead = false;
    /// `children` has room for a node and board for each move.
    Expansion (*expand)(const Setup& setup, const Word* parent, Word* children) = nullptr;
    /// Rates the node by its own board, and mends the memo that its rating was guessed from.
    void (*measure)(const Setup& setup, Word* node) = nullptr;
    /// The rest are null unless the network can see such a board.
    void (*read_patterns)(const Setup& setup, const Word* node, Patterns& patterns) = nullptr;
    Forecast (*foresee)(const Network& network, const Patterns& patterns) = nullptr;
    /// Writes a hash of each of the network's columns, and returns how many have fruit.
    int (*mark_columns)(const Word* node, std::uint16_t* marks) = nullptr;
};

/// Smallest first.
using Kernels = std::array<Kernel, 5>;

Kernels portable_kernels();
/// Only where FRUITDROP_HAS_AVX2 is defined, and only to be called on a processor that has it.
Kernels avx2_kernels();

}  // namespace fruitdrop::solver
