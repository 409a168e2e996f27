// A small neural network that foresees how a game will go from a position. docs/developer/solver.md describes
// it. It works in whole numbers, so that every processor gets the same answer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fruitdrop::solver {

/// The network sees at most this many rows and columns.
inline constexpr int kNetworkSide = 16;
/// The network describes a fruit, a column or the board with this many numbers.
inline constexpr int kChannels = 32;

inline constexpr int kCellTables = 8;
inline constexpr int kColumnTables = 3;
inline constexpr int kBoardTables = 5;
inline constexpr int kTableSize = 256;

/// The network's input is a set of bytes, each of which picks a vector from a table of its own.
struct Patterns {
    int columns;
    std::uint8_t heights[kNetworkSide];
    /// Each column has a bit for each row that holds kept fruit, which has tables of its own.
    std::uint16_t kept[kNetworkSide];
    /// The indices are table, row modulo 8, column, and row divided by 8, which is how vectors give them.
    std::uint8_t cells[kCellTables][8][kNetworkSide][2];
    std::uint8_t of_column[kNetworkSide][kColumnTables];
    std::uint8_t of_board[kBoardTables];
};

/// An outlook is something that the network predicts about the rest of a game that it plays itself.
enum Outlook : std::size_t {
    /// Predicts how far the kept kind falls short of its worth as one group.
    kKeptLoss,
    /// Predicts the points of all other moves, less what the leftovers cost.
    kOtherPoints,
    /// Predicts the square root of how many fruit are left at the end.
    kLeftovers,
    kOutlookCount
};

/// A forecast has a fixed-point number for each outlook, in which kForecastUnit stands for 1.
using Forecast = std::array<int, kOutlookCount>;
inline constexpr int kForecastUnit = 4096;

/// A unit of each outlook is worth about as much as a unit of any other, which makes them easier to learn.
inline constexpr int kPointsAUnit = 200;
constexpr int kept_loss_a_unit(int kept_count) {
    return 4 * (kept_count + 2);
}

/// The network is a list of vectors, and the constants below say where each of its parts starts. The cell
/// part has the tables of other fruit, then those of kept fruit.
inline constexpr int kCellPart = 0;
inline constexpr int kColumnPart = kCellPart + 2 * kCellTables * kTableSize;
/// The board part has the tables that each column reads, then those that the last layer reads.
inline constexpr int kBoardPart = kColumnPart + kColumnTables * kTableSize;
/// A layer has a vector for each input. The first two mix each column with its two neighbours.
inline constexpr int kFirstLayer = kBoardPart + 2 * kBoardTables * kTableSize;
inline constexpr int kSecondLayer = kFirstLayer + 3 * kChannels;
inline constexpr int kSecondBias = kSecondLayer + 3 * kChannels;
inline constexpr int kLastLayer = kSecondBias + 1;
inline constexpr int kOutlookPart = kLastLayer + kChannels;
inline constexpr int kNetworkVectors = kOutlookPart + static_cast<int>(kOutlookCount);

/// The pick_for functions call `pick` with the number of every vector that the patterns choose.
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

/// kValueOne stands for 1 in a table's entry or an activation, and kWeightOne in a layer's weight.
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

/// Returns the network that tools/train_network.cpp has trained.
const Network& learned_network();

}  // namespace fruitdrop::solver
