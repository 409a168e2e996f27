#include "solver/network.hpp"

#include <bit>
#include <cstring>
#include <memory>

namespace fruitdrop::solver {

const Network& learned_network() {
    static constexpr char kBytes[] =
#include "network.bin.inc"
        ;
    static_assert(sizeof kBytes == sizeof(Network) + 1, "the file is for a network of another shape");
    static_assert(std::endian::native == std::endian::little);
    static const std::unique_ptr<Network> network = [] {
        auto copy = std::make_unique<Network>();
        std::memcpy(copy->vectors, kBytes, sizeof(Network));
        return copy;
    }();
    return *network;
}

}  // namespace fruitdrop::solver
