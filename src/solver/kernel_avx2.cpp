// The only file that is compiled for AVX2 and BMI2.
#ifdef FRUITDROP_HAS_AVX

#include "solver/kernels.hpp"

namespace fruitdrop::solver {

Kernels avx2_kernels() {
    return kKernels;
}

}  // namespace fruitdrop::solver

#endif
