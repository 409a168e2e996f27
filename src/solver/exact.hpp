// Tries every game from one position, depth first, with a table of what each board can still gain.
#pragma once

#include "solver/beam.hpp"

namespace fruitdrop::solver {

/// The table lasts from run to run, so many short runs do the work of one long one.
class ExactSearch {
public:
    ExactSearch(const Board& board, const Rules& rules, bool packs_rows, Path path, std::size_t bytes);

    /// Works back from the end of `game`, so that a run that gives up has still found its best ending. Of the
    /// options, it heeds only the floor, the stop, and the deadline or else the nodes. Returns the best game
    /// that it came across, which may be below the floor.
    BeamResult run(const BeamOptions& options, std::span<const Cell> game = {});

    /// Returns how many positions of the game given to run(), from its start, were left unfinished.
    [[nodiscard]] std::size_t unfinished() const { return unfinished_; }

private:
    struct Bound {
        Word hash = 0;
        int most_to_gain = std::numeric_limits<int>::max() / 2;
    };

    int visit(std::size_t place);
    int visit_children(std::size_t first);
    Expansion expand(std::size_t place, int only_cell);
    [[nodiscard]] bool must_give_up();
    void remember(const Bound& bound);
    Bound& slot(Word hash) { return table_[hash & (table_.size() - 1)]; }

    Problem problem_;
    std::size_t bytes_;
    std::size_t node_words_;
    /// When two boards want one slot the older is forgotten, which costs time but never correctness.
    std::vector<Bound> table_;
    std::size_t remembered_ = 0;
    std::size_t unfinished_ = 0;

    /// Holds the given game's positions, then the children of each position on the way to the present one.
    std::vector<Word> stack_;
    std::vector<Word> children_;
    std::vector<Cell> moves_;
    BeamOptions options_;
    BeamResult result_;
    std::int64_t next_check_ = 0;
    bool gave_up_ = false;
};

}  // namespace fruitdrop::solver
