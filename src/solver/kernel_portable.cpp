#include "solver/kernels.hpp"

namespace fruitdrop::solver {

Kernels portable_kernels() {
    return kKernels;
}

}  // namespace fruitdrop::solver
