// Counts the solutions of a puzzle while it is being designed.
#pragma once

#include "engine/advisor.hpp"
#include "engine/background_result.hpp"
#include "games/sudoku/dead_end.hpp"
#include "games/sudoku/solver.hpp"
#include "games/sudoku/sudoku.hpp"
#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

class DesignAdvisor final : public Advisor {
public:
    static constexpr std::size_t kMostSolutions = 1000;

    struct Findings {
        std::vector<Grid> solutions;
        /// The hardest technique is empty if the known techniques cannot solve the puzzle.
        std::optional<Technique> hardest;
        /// If there is no solution, the reason arrives a little after the other findings.
        std::optional<DeadEnd> dead_end{};
    };

    explicit DesignAdvisor(const Wake& wake) : search_(wake) {}

    void follow(const Game& game, const LevelInfo& /*level*/) override {
        const Grid& grid = static_cast<const GameOf<Design>&>(game).position();
        if (std::exchange(grid_, grid) == grid) return;
        findings_.reset();
        search_.ask([this, grid](const std::stop_token& stop) {
            Findings found{solutions(grid, kMostSolutions, stop), hardest_needed(grid)};
            if (!found.solutions.empty()) return found;
            // Finding the cause can take many times as long as finding that there is no solution.
            search_.offer(found, stop);
            found.dead_end = dead_end_of(grid, stop);
            return found;
        });
    }

    void poll_results() override {
        if (std::optional<Findings> found = search_.take()) findings_ = std::move(found);
    }

    [[nodiscard]] bool is_optional() const override { return false; }
    void wait_until_idle() override { search_.wait_until_idle(); }
    [[nodiscard]] const std::optional<Findings>& findings() const { return findings_; }

private:
    BackgroundResult<Findings> search_;
    std::optional<Grid> grid_;
    std::optional<Findings> findings_;
};

}  // namespace fruitdrop::sudoku
