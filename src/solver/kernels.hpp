// The kernels, for the file that compiles them for a processor. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include "solver/expander.hpp"

namespace fruitdrop::solver {
namespace {

template <int Planes>
int mark_columns(const Word* node, std::uint16_t* marks) {
    const auto board = load<Bitboard<Grid, Planes>>(node + kNodeWords);
    const auto stirred = [](const Grid& hashes) {
        const Grid product = Grid::make([&](int i) { return hashes.chunks[i] * 0x9e37; });
        return product ^ product.down(8);
    };
    Grid hashes = Grid::rows(0);
    for (const Grid& plane : board.planes) hashes = stirred(hashes ^ plane);
    hashes = stirred(hashes);
    std::memcpy(marks, &hashes, sizeof hashes);
    return board.occupied().column_count();
}

template <int Planes>
void read_node(const Setup& setup, const Word* node, Patterns& patterns) {
    read_patterns(load<Bitboard<Grid, Planes>>(node + kNodeWords), setup, is_keeping(load<Node>(node).layer),
                  patterns);
}

template <typename Lane, int Columns, int Planes>
constexpr Kernel kernel_for() {
    using Cells = Bits<Lane, Columns>;
    using Chosen = Expander<Cells, Planes>;
    Kernel kernel{Cells::kRows,       Columns,        Planes,
                  kLooksAhead<Cells>, Chosen::expand, Rater<Cells, Planes>::measure};
    if constexpr (Cells::kBlocks == 1) kernel.expand = Chosen::expand_inlined;
    if constexpr (kForesees<Cells, Planes>) {
        kernel.read_patterns = read_node<Planes>;
        kernel.foresee = foresee;
        kernel.mark_columns = mark_columns<Planes>;
    }
    return kernel;
}

inline constexpr Kernels kKernels{kernel_for<std::uint16_t, 16, 3>(), kernel_for<std::uint16_t, 16, 4>(),
                                  kernel_for<std::uint16_t, 32, 4>(), kernel_for<std::uint32_t, 32, 4>(),
                                  kernel_for<std::uint64_t, 64, 4>()};

}  // namespace
}  // namespace fruitdrop::solver
