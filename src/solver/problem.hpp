// A position in the kernel's terms.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "solver/kernel.hpp"

namespace fruitdrop::solver {

/// A path is the most that the search may ask of the processor. All paths give the same answers.
enum class Path {
    /// Uses the 128-bit vectors that every processor of the family has.
    Portable,
    Avx2,
    /// Uses AVX-512 if the processor has it.
    Fastest
};

const Kernel& kernel_for(const Board& board, Path path);

/// Estimates what a node of this board costs, in nodes of a board of up to 16 x 16.
int node_cost(const Board& board);

class Problem {
public:
    /// `kept` may be kEmpty, to keep none.
    Problem(const Board& board, const Rules& rules, bool packs_rows, Kind kept, Path path);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    [[nodiscard]] const Kernel& kernel() const { return kernel_; }
    /// The setup lacks the weights and thresholds, which each search adds for itself.
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Returns the node and board to start from. Every node has as many words as the root.
    [[nodiscard]] std::span<const Word> root() const { return root_; }
    [[nodiscard]] int fruit_count() const { return fruit_count_; }
    [[nodiscard]] int kept_count() const { return kept_count_; }

    [[nodiscard]] Cell cell_of(int kernel_cell) const;
    [[nodiscard]] int kernel_cell_of(Cell cell) const;

private:
    const Kernel& kernel_;
    int fruit_count_;
    int kept_count_ = 0;
    /// Holds the board's width if its columns close to the right, or else 0. The kernel's close leftward.
    int mirrored_width_;
    std::vector<int> points_;
    std::vector<int> penalty_;
    Setup setup_;
    std::vector<Word> root_;
};

/// No two entries may tie, or the search would depend on how the standard library sorts. One board can be
/// entered twice with one rating, so each entry also has a serial number of its own.
inline constexpr auto kBetter = [](const auto& a, const auto& b) {
    if (a.rating != b.rating) return a.rating > b.rating;
    return a.hash != b.hash ? a.hash > b.hash : a.serial > b.serial;
};

inline Node node_at(const Word* words) {
    Node node;
    std::memcpy(static_cast<void*>(&node), words, sizeof(node));
    return node;
}

inline void put_node(const Node& node, Word* words) {
    std::memcpy(words, &node, sizeof(node));
}

}  // namespace fruitdrop::solver
