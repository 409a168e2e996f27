// One bit for each cell. A column is a lane of a vector, bottom cell lowest, and column 0 is the side
// that columns close toward. Written with compiler vectors, so the same text builds for any processor.
//
// Everything in the kernel's headers has internal linkage, because it is compiled twice for different
// processors and the linker must not mix the two.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace fruitdrop::solver {
namespace {

#ifdef __AVX2__
inline constexpr bool kHasWideRegisters = true;
#else
inline constexpr bool kHasWideRegisters = false;
#endif

using Words = std::uint64_t __attribute__((vector_size(32)));

template <typename Lane, int Columns>
struct Bits {
    // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attribute on an alias of a dependent type.
    typedef Lane Chunk __attribute__((vector_size(sizeof(Words))));

    static constexpr int kRows = 8 * sizeof(Lane);
    static constexpr int kColumns = Columns;
    static constexpr int kChunkColumns = sizeof(Words) / sizeof(Lane);
    static constexpr int kChunks = Columns / kChunkColumns;

    Chunk chunks[static_cast<std::size_t>(kChunks)];

    template <typename ChunkAt>
    static Bits make(ChunkAt chunk_at) {
        Bits bits;
#pragma GCC unroll 2
        for (int i = 0; i < kChunks; ++i) bits.chunks[i] = chunk_at(i);
        return bits;
    }

    /// Returns a set that has the same `cells` in every column.
    static Bits rows(Lane cells) {
        return make([&](int /*i*/) { return Chunk{} + cells; });
    }

    /// Returns every cell of column `x` and of the columns after it.
    static Bits columns_from(int x) {
        return make([&](int i) { return at_least(column_numbers(i), filled(x)); });
    }

    /// Returns a set of one cell. Cells are numbered column * kRows + row.
    static Bits only(int cell) {
        const Bits column = make([&](int i) { return equal(column_numbers(i), filled(cell / kRows)); });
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
        return make([&](int i) { return ~equal(chunks[i], Chunk{}); });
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
            return straddle<sizeof(Words) - sizeof(Lane)>(i > 0 ? chunks[i - 1] : Chunk{}, chunks[i]);
        });
    }

    [[nodiscard]] bool any() const {
        Chunk all = chunks[0];
        for (int i = 1; i < kChunks; ++i) all |= chunks[i];
        return any_in(all);
    }

    [[nodiscard]] int count() const {
        int total = 0;
#pragma GCC unroll 2
        for (int chunk = 0; chunk < kChunks; ++chunk) {
            const auto words = reinterpret_cast<Words>(chunks[chunk]);
            for (int i = 0; i < 4; ++i) total += __builtin_popcountll(words[i]);
        }
        return total;
    }

    /// Returns how many columns have a cell set.
    [[nodiscard]] int column_count() const {
        int total = 0;
        for (const Chunk& chunk : chunks) total += lanes_in(chunk);
        return total;
    }

    /// Returns the lowest set cell of the first column that has one. Some cell must be set.
    [[nodiscard]] int first() const {
        const Bits columns = whole_columns();
        int chunk = 0;
        while (chunk + 1 < kChunks && !any_in(columns.chunks[chunk])) ++chunk;
        const int lane = first_lane(columns.chunks[chunk]);
        return (chunk * kChunkColumns + lane) * kRows + __builtin_ctzll(chunks[chunk][lane]);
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
    static Chunk filled(int number) { return Chunk{} + static_cast<Lane>(number); }

    static Chunk column_numbers(int chunk) {
        Chunk numbers{};
        for (int lane = 0; lane < kChunkColumns; ++lane) numbers[lane] = static_cast<Lane>(lane);
        return numbers + filled(chunk * kChunkColumns);
    }

#ifdef __AVX2__
    static Chunk equal(Chunk a, Chunk b) { return reinterpret_cast<Chunk>(a == b); }
    static Chunk at_least(Chunk a, Chunk b) { return reinterpret_cast<Chunk>(a >= b); }

    /// Returns the 32 bytes that start `Offset` bytes into `low` and run on into `high`.
    template <int Offset>
    static Chunk straddle(Chunk low, Chunk high) {
        const auto first = reinterpret_cast<__m256i>(low);
        const auto last = reinterpret_cast<__m256i>(high);
        const __m256i middle = _mm256_permute2x128_si256(first, last, 0x21);
        return reinterpret_cast<Chunk>(
            _mm256_alignr_epi8(Offset < 16 ? middle : last, Offset < 16 ? first : middle, Offset % 16));
    }

    static bool any_in(Chunk chunk) {
        return _mm256_testz_si256(reinterpret_cast<__m256i>(chunk), reinterpret_cast<__m256i>(chunk)) == 0;
    }

    static int lanes_in(Chunk chunk) {
        const auto empty_bytes =
            static_cast<unsigned>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(chunk == 0)));
        return static_cast<int>(static_cast<unsigned>(__builtin_popcount(~empty_bytes)) / sizeof(Lane));
    }

    static int first_lane(Chunk whole_lanes) {
        const auto bytes =
            static_cast<unsigned>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(whole_lanes)));
        return __builtin_ctz(bytes) / static_cast<int>(sizeof(Lane));
    }
#else
    // GCC compares a vector wider than a register one lane at a time, which is slow to compile and to run.
    static Chunk equal(Chunk a, Chunk b) { return (((a - b) | (b - a)) >> (kRows - 1)) - 1; }
    /// Compares lane by lane, and is right only for numbers whose top bit is clear.
    static Chunk at_least(Chunk a, Chunk b) { return ((a - b) >> (kRows - 1)) - 1; }

    template <int Offset>
    static Chunk straddle(Chunk low, Chunk high) {
        constexpr int kShift = 8 * (Offset % 8);
        const auto word = [&](int i) { return reinterpret_cast<Words>(i < 4 ? low : high)[i % 4]; };
        const auto from = [&](int i) { return Words{word(i), word(i + 1), word(i + 2), word(i + 3)}; };
        if constexpr (kShift == 0) {
            return reinterpret_cast<Chunk>(from(Offset / 8));
        } else {
            return reinterpret_cast<Chunk>(from(Offset / 8) >> kShift | from(Offset / 8 + 1)
                                                                            << (64 - kShift));
        }
    }

    static bool any_in(Chunk chunk) {
        const auto words = reinterpret_cast<Words>(chunk);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }

    static int lanes_in(Chunk chunk) {
        const auto ones = reinterpret_cast<Words>(equal(chunk, Chunk{}) + 1);
        // The product adds up a word's lanes in the top one.
        constexpr std::uint64_t kOneInEachLane = ~std::uint64_t{0} / static_cast<Lane>(~Lane{0});
        return static_cast<int>(((ones[0] + ones[1] + ones[2] + ones[3]) * kOneInEachLane) >> (64 - kRows));
    }

    static int first_lane(Chunk whole_lanes) {
        int lane = 0;
        while (whole_lanes[lane] == 0) ++lane;
        return lane;
    }
#endif
};

}  // namespace
}  // namespace fruitdrop::solver
