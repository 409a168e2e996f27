// One bit for each cell. A column is a lane of a vector, bottom cell lowest, and column 0 is the side
// that columns close toward. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include <cstring>

#include "solver/simd/simd.hpp"

namespace fruitdrop::solver {
namespace {

/// A block holds the smallest board, which has 16 rows and 16 columns. It takes one vector or two.
inline constexpr std::size_t kBlockBytes = 32;

template <typename Lane, int Columns>
struct Bits {
    using Bytes = Simd::Bytes;
    using Chunk = Lanes<Lane, sizeof(Bytes)>;

    static constexpr int kRows = 8 * sizeof(Lane);
    static constexpr int kColumns = Columns;
    static constexpr int kChunkColumns = sizeof(Bytes) / sizeof(Lane);
    static constexpr int kChunks = Columns / kChunkColumns;
    static constexpr int kBlocks = Columns * sizeof(Lane) / kBlockBytes;

    Chunk chunks[static_cast<std::size_t>(kChunks)];

    template <typename ChunkAt>
    static Bits make(ChunkAt chunk_at) {
        Bits bits;
#pragma GCC unroll 8
        for (int i = 0; i < kChunks; ++i) bits.chunks[i] = chunk_at(i);
        return bits;
    }

    /// Returns a set that has the same `cells` in every column.
    static Bits rows(Lane cells) {
        return make([&](int /*i*/) { return Chunk{} + cells; });
    }

    /// Returns every cell of column `x` and of the columns after it.
    static Bits columns_from(int x) {
        return make([&](int i) { return mask(column_numbers(i) >= filled(x)); });
    }

    /// Returns a set of one cell. Cells are numbered column * kRows + row.
    static Bits only(int cell) {
        const Bits column = make([&](int i) { return mask(column_numbers(i) == filled(cell / kRows)); });
        return column & rows(static_cast<Lane>(Lane{1} << (cell % kRows)));
    }

    friend Bits operator&(const Bits& a, const Bits& b) {
        return make([&](int i) { return a.chunks[i] & b.chunks[i]; });
    }
    friend Bits operator|(const Bits& a, const Bits& b) {
        return make([&](int i) { return a.chunks[i] | b.chunks[i]; });
    }
    friend Bits operator^(const Bits& a, const Bits& b) {
        return make([&](int i) { return a.chunks[i] ^ b.chunks[i]; });
    }
    /// Adds column to column, which carries a bit up through a run.
    friend Bits operator+(const Bits& a, const Bits& b) {
        return make([&](int i) { return a.chunks[i] + b.chunks[i]; });
    }
    Bits operator~() const {
        return make([&](int i) { return ~chunks[i]; });
    }

    [[nodiscard]] Lane column(int x) const {
        Lane lane = 0;
        std::memcpy(&lane, reinterpret_cast<const char*>(chunks) + static_cast<std::size_t>(x) * sizeof(Lane),
                    sizeof(Lane));
        return lane;
    }

    [[nodiscard]] Bits up(int by = 1) const {
        return make([&](int i) { return chunks[i] << by; });
    }
    [[nodiscard]] Bits down(int by = 1) const {
        return make([&](int i) { return chunks[i] >> by; });
    }

    /// Returns the cells under each column's lowest set cell, or the whole column if none is set.
    [[nodiscard]] Bits under_lowest() const {
        return make([&](int i) { return (chunks[i] - 1) & ~chunks[i]; });
    }

    /// Returns every cell of each column that has a cell set.
    [[nodiscard]] Bits whole_columns() const {
        return make([&](int i) { return mask(chunks[i] != 0); });
    }

    /// Returns each set cell and all the cells under it.
    [[nodiscard]] Bits and_below() const {
        Bits bits = *this;
        for (int by = 1; by < kRows; by *= 2) bits = bits | bits.down(by);
        return bits;
    }

    /// Moves every column one place toward column 0, so that each cell holds its farther neighbour.
    [[nodiscard]] Bits inward() const {
        return make([&](int i) {
            return straddle<sizeof(Lane)>(chunks[i], i + 1 < kChunks ? chunks[i + 1] : Chunk{});
        });
    }
    [[nodiscard]] Bits outward() const {
        return make([&](int i) {
            return straddle<sizeof(Bytes) - sizeof(Lane)>(i > 0 ? chunks[i - 1] : Chunk{}, chunks[i]);
        });
    }

    [[nodiscard]] bool any() const {
        Chunk all = chunks[0];
        for (int i = 1; i < kChunks; ++i) all |= chunks[i];
        return Simd::any(reinterpret_cast<Bytes>(all));
    }

    [[nodiscard]] int count() const { return sum_over_blocks<Simd::count_bits>(); }

    /// Returns how many columns have a cell set.
    [[nodiscard]] int column_count() const {
        const auto empty_bytes =
            static_cast<unsigned>(empty_columns().template sum_over_blocks<Simd::count_marks>());
        return Columns - static_cast<int>(empty_bytes / sizeof(Lane));
    }

    /// Returns the lowest set cell of the first column that has one. Some cell must be set.
    [[nodiscard]] int first() const {
        const Bits empty = empty_columns();
        int block = 0;
        while (block + 1 < kBlocks && ~empty.marks_of(block) == 0) ++block;
        const int x = (block * int{kBlockBytes} + __builtin_ctz(~empty.marks_of(block))) / int{sizeof(Lane)};
        return x * kRows + __builtin_ctzll(column(x));
    }

    /// Returns the first set cell of each row, and every cell after it.
    [[nodiscard]] Bits and_beyond() const {
        Lane lanes[static_cast<std::size_t>(Columns)];
        std::memcpy(lanes, chunks, sizeof lanes);
        for (int x = 1; x < Columns; ++x) lanes[x] |= lanes[x - 1];
        Bits bits;
        std::memcpy(bits.chunks, lanes, sizeof lanes);
        return bits;
    }

private:
    /// Only signed lanes can be compared for order in one step on every processor.
    using Signed = decltype(Chunk{} == Chunk{});
    static constexpr int kBlockChunks = kChunks / kBlocks;

    static Chunk mask(Signed answers) { return reinterpret_cast<Chunk>(answers); }
    static Signed filled(int number) { return reinterpret_cast<Signed>(Chunk{} + static_cast<Lane>(number)); }

    static Signed column_numbers(int chunk) {
        Chunk numbers{};
        for (int lane = 0; lane < kChunkColumns; ++lane) numbers[lane] = static_cast<Lane>(lane);
        return reinterpret_cast<Signed>(numbers) + filled(chunk * kChunkColumns);
    }

    template <int Offset>
    static Chunk straddle(Chunk low, Chunk high) {
        return reinterpret_cast<Chunk>(
            Simd::straddle<Offset>(reinterpret_cast<Bytes>(low), reinterpret_cast<Bytes>(high)));
    }

    [[nodiscard]] Bits empty_columns() const {
        return make([&](int i) { return mask(chunks[i] == 0); });
    }

    [[nodiscard]] Bytes bytes_of(int block, int chunk) const {
        return reinterpret_cast<Bytes>(chunks[block * kBlockChunks + chunk]);
    }

    [[nodiscard]] std::uint32_t marks_of(int block) const {
        std::uint32_t marks = 0;
        for (int i = 0; i < kBlockChunks; ++i)
            marks |= Simd::marks(bytes_of(block, i)) << (i * int{sizeof(Bytes)});
        return marks;
    }

    template <int (*Count)(const Bytes*)>
    [[nodiscard]] int sum_over_blocks() const {
        int total = 0;
#pragma GCC unroll 4
        for (int block = 0; block < kBlocks; ++block) {
            const Bytes bytes[2] = {bytes_of(block, 0), bytes_of(block, kBlockChunks - 1)};
            total += Count(bytes);
        }
        return total;
    }
};

}  // namespace
}  // namespace fruitdrop::solver
