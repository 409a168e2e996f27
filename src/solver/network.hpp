// A small neural network that foresees how a game will go from a position. docs/developer/solver.md describes
// it. It works in whole numbers, so that every processor gets the same answer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fruitdrop::solver {

/// The most rows and columns that it sees.
inline constexpr int kNetworkSide = 16;
/// How many numbers describe a fruit, a column or the board.
inline constexpr int kChannels = 32;

inline constexpr int kCellTables = 8;
inline constexpr int kColumnTables = 3;
inline constexpr int kBoardTables = 5;
inline constexpr int kTableSize = 256;

/// What the network is shown: bytes, each of which picks a vector from a table of its own.
struct Patterns {
    int columns;
    std::uint8_t heights[kNetworkSide];
    /// A bit for each row. Kept fruit has tables of its own.
    std::uint16_t kept[kNetworkSide];
    /// By table, row modulo 8, column, and row divided by 8: the order in which vectors give them.
    std::uint8_t cells[kCellTables][8][kNetworkSide][2];
    std::uint8_t of_column[kNetworkSide][kColumnTables];
    std::uint8_t of_board[kBoardTables];
};

/// What is still to come, were the network itself to choose each move.
enum Outlook : std::size_t {
    /// How far the kept kind falls short of its worth as one group.
    kKeptLoss,
    /// The points of all other moves, less what the leftovers cost.
    kOtherPoints,
    /// The square root of how many fruit are left at the end.
    kLeftovers,
    kOutlookCount
};

/// In parts of kForecastUnit.
using Forecast = std::array<int, kOutlookCount>;
inline constexpr int kForecastUnit = 4096;

/// A unit of each outlook is worth about as much as a unit of any other, which makes them easier to learn.
inline constexpr int kPointsAUnit = 200;
constexpr int kept_loss_a_unit(int kept_count) {
    return 4 * (kept_count + 2);
}

/// The network is a list of vectors. Each of these is where a part of it starts.
/// The tables of other fruit, then those of kept fruit.
inline constexpr int kCellPart = 0;
inline constexpr int kColumnPart = kCellPart + 2 * kCellTables * kTableSize;
/// The board as each column sees it, then as the last layer does.
inline constexpr int kBoardPart = kColumnPart + kColumnTables * kTableSize;
/// A layer has a vector for each input. The first two mix each column with its two neighbours.
inline constexpr int kFirstLayer = kBoardPart + 2 * kBoardTables * kTableSize;
inline constexpr int kSecondLayer = kFirstLayer + 3 * kChannels;
inline constexpr int kSecondBias = kSecondLayer + 3 * kChannels;
inline constexpr int kLastLayer = kSecondBias + 1;
inline constexpr int kOutlookPart = kLastLayer + kChannels;
inline constexpr int kNetworkVectors = kOutlookPart + static_cast<int>(kOutlookCount);

/// Each of these calls `pick` with the number of every vector that the patterns pick.
template <typename Pick>
static void pick_for_cell(const Patterns& patterns, int x, int y, Pick pick) {
    const int first = kCellPart + (patterns.kept[x] >> y & 1) * kCellTables * kTableSize;
#pragma GCC unroll 8
    for (int table = 0; table < kCellTables; ++table)
        pick(first + table * kTableSize + patterns.cells[table][y & 7][x][y >> 3]);
}

template <typename Pick>
static void pick_for_column(const Patterns& patterns, int x, Pick pick) {
    for (int table = 0; table < kColumnTables; ++table)
        pick(kColumnPart + table * kTableSize + patterns.of_column[x][table]);
}

template <typename Pick>
static void pick_for_board(const Patterns& patterns, bool for_last_layer, Pick pick) {
    const int first = kBoardPart + (for_last_layer ? kBoardTables * kTableSize : 0);
    for (int table = 0; table < kBoardTables; ++table)
        pick(first + table * kTableSize + patterns.of_board[table]);
}

/// One, as a table's entry or an activation holds it, and as a weight of a layer does.
inline constexpr int kValueOne = 256;
inline constexpr int kWeightOne = 1024;
/// Activations are cut off here, so that a sum of sixteen fits in 16 bits.
inline constexpr int kMostValue = 2047;
/// A sum over a column, or over the columns, is divided by this.
inline constexpr int kSumDivisor = 4;

struct alignas(64) Network {
    /// In a layer, the vectors of each two inputs are interleaved, as the processor multiplies them.
    std::int16_t vectors[kNetworkVectors][kChannels];
};

/// What tools/train_network.cpp has learned.
const Network& learned_network();

}  // namespace fruitdrop::solver
