// The operations of plain.hpp in AVX2. With AVX-512, the network gets vectors twice as wide as the board's.
#pragma once

#include <immintrin.h>

#include "solver/simd/vectors.hpp"

namespace fruitdrop::solver {
namespace {

struct Simd {
    using Bytes = Lanes<std::uint8_t, 32>;

    static bool any(Bytes bytes) { return _mm256_testz_si256(raw(bytes), raw(bytes)) == 0; }
    static std::uint32_t marks(Bytes mask) {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(raw(mask)));
    }

    static int count_bits(const Bytes* block) {
#ifdef __AVX512VPOPCNTDQ__
        const __m128i counts = _mm256_maskz_cvtepi64_epi8(0xff, _mm256_popcnt_epi64(raw(*block)));
        return _mm_cvtsi128_si32(_mm_sad_epu8(counts, _mm_setzero_si128()));
#else
        const auto words = reinterpret_cast<Lanes<std::uint64_t, 32>>(*block);
        int total = 0;
        for (int i = 0; i < 4; ++i) total += __builtin_popcountll(words[i]);
        return total;
#endif
    }

    static int count_marks(const Bytes* block) { return __builtin_popcount(marks(*block)); }

    template <int Offset>
    static Bytes straddle(Bytes low, Bytes high) {
        const __m256i middle = _mm256_permute2x128_si256(raw(low), raw(high), 0x21);
        return reinterpret_cast<Bytes>(_mm256_alignr_epi8(Offset < 16 ? middle : raw(high),
                                                          Offset < 16 ? raw(low) : middle, Offset % 16));
    }

#ifdef __AVX512VNNI__
    using Shorts = Lanes<std::int16_t, 64>;
    using Ints = Lanes<std::int32_t, 64>;

    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        return reinterpret_cast<Ints>(_mm512_dpwssd_epi32(wide(sums), wide(a), wide(b)));
    }

    static Shorts shortened(Ints low, Ints high) {
        const auto mixed =
            reinterpret_cast<Lanes<std::uint64_t, 64>>(_mm512_packs_epi32(wide(low), wide(high)));
        return reinterpret_cast<Shorts>(__builtin_shufflevector(mixed, mixed, 0, 2, 4, 6, 1, 3, 5, 7));
    }
#else
    using Shorts = Lanes<std::int16_t, 32>;
    using Ints = Lanes<std::int32_t, 32>;

    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        return reinterpret_cast<Ints>(_mm256_add_epi32(raw(sums), _mm256_madd_epi16(raw(a), raw(b))));
    }

    static Shorts shortened(Ints low, Ints high) {
        return reinterpret_cast<Shorts>(
            _mm256_permute4x64_epi64(_mm256_packs_epi32(raw(low), raw(high)), 0b11'01'10'00));
    }
#endif

private:
    static __m256i raw(auto vector) { return reinterpret_cast<__m256i>(vector); }
    static __m512i wide(auto vector) { return reinterpret_cast<__m512i>(vector); }
};

}  // namespace
}  // namespace fruitdrop::solver
