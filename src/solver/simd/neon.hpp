// The operations of plain.hpp in NEON, which every 64-bit ARM processor has.
#pragma once

#include <arm_neon.h>

#include "solver/simd/plain.hpp"

namespace fruitdrop::solver {
namespace {

struct Simd : PlainSimd {
    static bool any(Bytes bytes) {
        return vget_lane_u64(vreinterpret_u64_u8(vget_low_u8(vpmaxq_u8(bytes, bytes))), 0) != 0;
    }

    static std::uint32_t marks(Bytes mask) {
        const Bytes bits = mask & Bytes{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
        return vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(bits, vextq_u8(bits, bits, 8))));
    }

    static int count_bits(const Bytes* block) { return vaddlvq_u8(vcntq_u8(block[0]) + vcntq_u8(block[1])); }
    static int count_marks(const Bytes* block) { return vaddvq_u8(-block[0] - block[1]); }

    template <int Offset>
    static Bytes straddle(Bytes low, Bytes high) {
        return vextq_u8(low, high, Offset);
    }

    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        const Ints products = vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
        return vreinterpretq_s32_u32(vreinterpretq_u32_s32(sums) + vreinterpretq_u32_s32(products));
    }

    static Shorts shortened(Ints low, Ints high) { return vqmovn_high_s32(vqmovn_s32(low), high); }
};

}  // namespace
}  // namespace fruitdrop::solver
