// The vector operations, one lane at a time. This file says what each of them means, and serves any processor
// that has no file of its own. See simd.hpp for the unnamed namespace.
#pragma once

#include <cstring>

#include "solver/simd/vectors.hpp"

namespace fruitdrop::solver {
namespace {

struct PlainSimd {
    /// The board is held in vectors of this type.
    using Bytes = Lanes<std::uint8_t, 16>;
    /// The network is run in vectors of these two types.
    using Shorts = Lanes<std::int16_t, 16>;
    using Ints = Lanes<std::int32_t, 16>;

    static bool any(Bytes bytes) {
        const auto words = reinterpret_cast<Lanes<std::uint64_t, 16>>(bytes);
        return (words[0] | words[1]) != 0;
    }

    /// Returns a bit for each byte of a mask, whose bytes are all 0 or 255.
    static std::uint32_t marks(Bytes mask) {
        std::uint32_t bits = 0;
        for (unsigned i = 0; i < sizeof mask; ++i) bits |= (mask[i] & 1U) << i;
        return bits;
    }

    /// Counts the set bits in 32 bytes.
    static int count_bits(const Bytes* block) {
        std::uint64_t words[4];
        std::memcpy(words, block, sizeof words);
        int total = 0;
        for (const std::uint64_t word : words) total += __builtin_popcountll(word);
        return total;
    }

    /// Counts the set bytes in 32 bytes of masks.
    static int count_marks(const Bytes* block) { return count_bits(block) / 8; }

    /// Returns the vector that starts `Offset` bytes into `low` and runs on into `high`.
    template <int Offset>
    static Bytes straddle(Bytes low, Bytes high) {
        const Bytes both[2] = {low, high};
        std::memcpy(&low, reinterpret_cast<const char*>(both) + Offset, sizeof low);
        return low;
    }

    /// Adds to each sum the products of the two lanes of `a` and `b` that lie in its place. A sum that
    /// overflows wraps round.
    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        for (int i = 0; i < 8; ++i)
            sums[i / 2] = static_cast<int>(std::int64_t{sums[i / 2]} + std::int64_t{a[i]} * b[i]);
        return sums;
    }

    /// Narrows the numbers to 16 bits. One that does not fit becomes the nearest that does.
    static Shorts shortened(Ints low, Ints high) {
        Shorts shorts{};
        for (int i = 0; i < 8; ++i) {
            const int number = i < 4 ? low[i] : high[i - 4];
            const int raised = number < INT16_MIN ? INT16_MIN : number;
            shorts[i] = static_cast<std::int16_t>(raised > INT16_MAX ? INT16_MAX : raised);
        }
        return shorts;
    }
};

}  // namespace
}  // namespace fruitdrop::solver
