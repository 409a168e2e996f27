// The operations of plain.hpp in SSE2, which every x86-64 processor has.
#pragma once

#include <emmintrin.h>

#include "solver/simd/plain.hpp"

namespace fruitdrop::solver {
namespace {

struct Simd : PlainSimd {
    static bool any(Bytes bytes) { return marks(reinterpret_cast<Bytes>(bytes == 0)) != 0xffff; }
    static std::uint32_t marks(Bytes mask) {
        return static_cast<std::uint32_t>(_mm_movemask_epi8(raw(mask)));
    }

    /// SSE2 cannot count bits, so this adds them in pairs, then in fours, and then in bytes.
    static int count_bits(const Bytes* block) {
        using Halves = Lanes<std::uint16_t, 16>;
        const auto in_fours = [](Bytes bytes) {
            auto bits = reinterpret_cast<Halves>(bytes);
            bits -= bits >> 1 & 0x5555;
            return (bits & 0x3333) + (bits >> 2 & 0x3333);
        };
        const Halves fours = in_fours(block[0]) + in_fours(block[1]);
        return sum_of(reinterpret_cast<Bytes>((fours & 0x0f0f) + (fours >> 4 & 0x0f0f)));
    }

    static int count_marks(const Bytes* block) { return sum_of(-block[0] - block[1]); }

    template <int Offset>
    static Bytes straddle(Bytes low, Bytes high) {
        return reinterpret_cast<Bytes>(_mm_srli_si128(raw(low), Offset) |
                                       _mm_slli_si128(raw(high), 16 - Offset));
    }

    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        return reinterpret_cast<Ints>(_mm_add_epi32(raw(sums), _mm_madd_epi16(raw(a), raw(b))));
    }

    static Shorts shortened(Ints low, Ints high) {
        return reinterpret_cast<Shorts>(_mm_packs_epi32(raw(low), raw(high)));
    }

private:
    static __m128i raw(auto vector) { return reinterpret_cast<__m128i>(vector); }

    static int sum_of(Bytes bytes) {
        const __m128i halves = _mm_sad_epu8(raw(bytes), _mm_setzero_si128());
        return _mm_cvtsi128_si32(halves + _mm_shuffle_epi32(halves, 2));
    }
};

}  // namespace
}  // namespace fruitdrop::solver
