// Chooses a layer's positions so that they differ. By rating alone, a beam fills with every mix of a few
// good columns, and loses the one odd column that would have paid later.
#pragma once

#include <vector>

#include "solver/kernel.hpp"

namespace fruitdrop::solver {

class Variety {
public:
    /// The kernel must have mark_columns(), if there are ever more nodes to choose from than to keep.
    explicit Variety(const Kernel& kernel) : kernel_(kernel) {}

    /// Keeps `count` of the nodes, best first. A node is marked down by how many better nodes share even its
    /// rarest column.
    void narrow(std::vector<Word*>& nodes, std::size_t count);

private:
    struct Entry {
        Rating rating;
        Word hash;
        Word* words;
        /// The serial counts down, so that nodes which tie keep the order that they came in.
        std::size_t serial;
    };

    const Kernel& kernel_;
    std::vector<Entry> entries_;
    /// Counts, by a column's hash, how many nodes have had that column.
    std::vector<std::uint16_t> uses_;
};

}  // namespace fruitdrop::solver
