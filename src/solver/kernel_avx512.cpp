// The only file that is compiled for AVX-512.
#ifdef FRUITDROP_HAS_AVX

#include "solver/kernels.hpp"

namespace fruitdrop::solver {

Kernels avx512_kernels() {
    return kKernels;
}

}  // namespace fruitdrop::solver

#endif
