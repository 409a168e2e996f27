// The operations of plain.hpp in WebAssembly's SIMD.
#pragma once

#include <wasm_simd128.h>

#include "solver/simd/plain.hpp"

namespace fruitdrop::solver {
namespace {

struct Simd : PlainSimd {
    static bool any(Bytes bytes) { return wasm_v128_any_true(raw(bytes)); }
    static std::uint32_t marks(Bytes mask) { return wasm_i8x16_bitmask(raw(mask)); }
    static int count_marks(const Bytes* block) {
        return __builtin_popcount(marks(block[0]) | marks(block[1]) << 16U);
    }

    template <int Offset>
    static Bytes straddle(Bytes low, Bytes high) {
        constexpr int kAt = Offset;
        return __builtin_shufflevector(low, high, kAt, kAt + 1, kAt + 2, kAt + 3, kAt + 4, kAt + 5, kAt + 6,
                                       kAt + 7, kAt + 8, kAt + 9, kAt + 10, kAt + 11, kAt + 12, kAt + 13,
                                       kAt + 14, kAt + 15);
    }

    static Ints add_products(Ints sums, Shorts a, Shorts b) {
        return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(raw(a), raw(b)));
    }

    static Shorts shortened(Ints low, Ints high) {
        return reinterpret_cast<Shorts>(wasm_i16x8_narrow_i32x4(low, high));
    }

private:
    static v128_t raw(auto vector) { return reinterpret_cast<v128_t>(vector); }
};

}  // namespace
}  // namespace fruitdrop::solver
