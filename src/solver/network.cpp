#include "solver/network.hpp"

namespace fruitdrop::solver {

const Network& learned_network() {
    static constexpr Network kNetwork{{
#include "solver/learned/network.inc"
    }};
    return kNetwork;
}

}  // namespace fruitdrop::solver
