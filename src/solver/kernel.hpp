// The inner loop of the search: make each move of one position, and rate what it leads to.
// It is built once for each processor, and speaks to the rest through plain data alone.
#pragma once

#include <cstdint>
#include <limits>

#include "solver/features.hpp"
#include "solver/network.hpp"

namespace fruitdrop::solver {

/// Kinds are renumbered so that the kept kind, if there is one, has this number.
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
    /// The move that led here is stored as a place in the search's trail and a cell of that position.
    std::uint32_t parent = 0;
    std::uint16_t cell = 0;
    std::uint16_t layer = 0;
    /// The shape is the part of the rating that depends on where the fruit is.
    int shape = 0;
    /// While `shape` is only a guess, it is `parent_shape` plus the change in this memo.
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

/// A memo records how a move changed the shape's rating when last made in the same surroundings.
struct Memo {
    std::uint32_t check = 0;
    int change = 0;
};

struct Setup {
    int kinds = 0;
    bool packs_rows = false;
    int clear_bonus = 0;
    /// These give, by a number of fruit of one kind, its points as a group and its cost if left.
    const int* points = nullptr;
    const int* penalty = nullptr;
    /// Both go by layer. Without weights no move is skipped, and a rating is an upper bound on the score.
    const Weights* weights = nullptr;
    const Rating* thresholds = nullptr;
    /// The network may be null, and must be for a kernel that has no foresee().
    const Network* network = nullptr;
    /// The table has 2 to the power of (64 - memo_shift) memos.
    Memo* memos = nullptr;
    unsigned memo_shift = 0;
    /// The seed decides which guesses are lucky, so that no two searches overlook the same moves.
    Word seed = 0;
    /// Positions that cannot end above the floor are left out.
    int floor = kNoScore;
    int most_moves = std::numeric_limits<int>::max();
    /// If true, the moves that break up the kept kind early are skipped.
    bool spares_kept = true;
    /// Unless this is kEveryCell, only the move at this cell is made.
    int only_cell = kEveryCell;
};

struct Expansion {
    /// Counts the nodes written, which are the moves that passed their threshold and do not end the game.
    int children = 0;
    int examined = 0;
    /// Counts the examined moves whose board was measured in full.
    int measured = 0;
    /// Says that a move was skipped for a reason other than the floor, so the search is no longer a proof.
    bool dropped = false;
    /// These give the score and the cell of the best move that ends the game above the floor.
    int ending_score = kNoScore;
    int ending_cell = 0;
};

struct Kernel {
    int rows = 0;
    int columns = 0;
    int planes = 0;
    bool looks_ahead = false;
    /// Makes every move of `parent`. `children` must have room for a node and a board for each.
    Expansion (*expand)(const Setup& setup, const Word* parent, Word* children) = nullptr;
    /// Rates the node by its own board, and mends the memo that its rating was guessed from.
    void (*measure)(const Setup& setup, Word* node) = nullptr;
    /// The last three functions are null unless the network can read this kernel's boards.
    void (*read_patterns)(const Setup& setup, const Word* node, Patterns& patterns) = nullptr;
    Forecast (*foresee)(const Network& network, const Patterns& patterns) = nullptr;
    /// Writes a hash of each of the network's columns, and returns how many have fruit.
    int (*mark_columns)(const Word* node, std::uint16_t* marks) = nullptr;
};

/// The kernels are listed from the smallest board to the largest.
using Kernels = std::array<Kernel, 5>;

Kernels portable_kernels();
/// These two exist only where FRUITDROP_HAS_AVX is defined. Call each only on a processor that can run it.
Kernels avx2_kernels();
Kernels avx512_kernels();

}  // namespace fruitdrop::solver
