// The compiler's vectors. Their operators work on any processor, so simd.hpp has to supply little else.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fruitdrop::solver {

template <typename Lane, std::size_t Bytes>
struct VectorType {
    // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attribute on an alias of a dependent type.
    typedef Lane Type __attribute__((vector_size(Bytes)));
};

template <typename Lane, std::size_t Bytes>
using Lanes = typename VectorType<Lane, Bytes>::Type;

}  // namespace fruitdrop::solver
