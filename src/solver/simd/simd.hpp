// Chooses the vector operations for the processor that this file is being compiled for, and names them Simd.
//
// Everything in the kernel's headers has internal linkage, because it is compiled for several processors and
// the linker must not mix them.
#pragma once

#if defined(__AVX2__)
#include "solver/simd/avx.hpp"
#elif defined(__SSE2__)
#include "solver/simd/sse2.hpp"
#elif defined(__aarch64__)
#include "solver/simd/neon.hpp"
#elif defined(__wasm_simd128__)
#include "solver/simd/wasm.hpp"
#else
#include "solver/simd/plain.hpp"

namespace fruitdrop::solver {
namespace {
using Simd = PlainSimd;
}  // namespace
}  // namespace fruitdrop::solver
#endif
