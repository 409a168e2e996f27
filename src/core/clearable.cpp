// Plays a board to the end before its fruit is decided. Each fruit starts as any kind. A move decides the
// kind of its group, and rules that kind out for the fruit around it; nothing else is ever fixed. So the
// board is as random as it can be while that one game clears it.
#include "core/clearable.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>

#include "core/random.hpp"

namespace fruitdrop {
namespace {

/// A KindSet has a bit for each kind that a fruit may still be.
using KindSet = unsigned;

constexpr std::array<Cell, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Undecided {
    KindSet kinds = 0;
    Cell start;
};

bool started_together(const Undecided& a, const Undecided& b) {
    return std::abs(a.start.x - b.start.x) + std::abs(a.start.y - b.start.y) == 1;
}

class Draft {
public:
    explicit Draft(const DealOptions& options)
        : options_(&options), deal_{Board(options.size), {}}, shape_{Board(options.size)} {
        for (int x = 0; x < options.size.width; ++x) {
            for (int y = 0; y < options.size.height; ++y) {
                fruit_.push_back({((1U << static_cast<unsigned>(options.kinds)) - 1) << 1U, {x, y}});
                shape_.board.set({x, y}, kWaiting);
            }
        }
    }

    [[nodiscard]] int left() const { return shape_.board.fruit_count(); }
    [[nodiscard]] const ClearableDeal& deal() const { return deal_; }

    /// Decides and plays one more move. Returns false if no two neighbours can be alike.
    bool make_move(Random& random) {
        const auto pair = choose_pair(random);
        if (!pair) return false;
        const Kind kind = choose_kind(at(pair->first).kinds & at(pair->second).kinds, random);
        grow_group(*pair, kind, random);

        // The real rules move the fruit, so the game found here is a game under them.
        const std::vector<Undecided> before = fruit_;
        const MoveReport move = apply(shape_, options_->rules, options_->style, pair->first).value();
        for (const auto& [from, to] : move.shifts) at(to) = before[index(from)];
        deal_.clearing_moves.push_back(pair->first);
        return true;
    }

private:
    static constexpr Kind kWaiting = 1;
    static constexpr Kind kGoing = 2;

    [[nodiscard]] std::size_t index(Cell cell) const {
        const int offset = cell.x * options_->size.height + cell.y;
        return static_cast<std::size_t>(offset);
    }
    Undecided& at(Cell cell) { return fruit_[index(cell)]; }

    /// Pairs with few possible kinds go first, before they have none. Pairs that a fall has made are
    /// preferred, or the deal would start with more groups than chance gives.
    std::optional<std::pair<Cell, Cell>> choose_pair(Random& random) {
        std::vector<std::pair<Cell, Cell>> best;
        int least = std::numeric_limits<int>::max();
        for (Cell cell; shape_.board.contains(cell); cell = {cell.x + 1, 0}) {
            for (; shape_.board.at(cell) != kEmpty; ++cell.y) {
                for (const Cell other : {Cell{cell.x + 1, cell.y}, Cell{cell.x, cell.y + 1}}) {
                    if (shape_.board.at(other) == kEmpty || (at(cell).kinds & at(other).kinds) == 0) continue;
                    const int open =
                        std::min({std::popcount(at(cell).kinds), std::popcount(at(other).kinds), 3});
                    const int cost = open + (started_together(at(cell), at(other)) ? 2 : 0);
                    if (cost < least) best.clear();
                    least = std::min(least, cost);
                    if (cost == least) best.emplace_back(cell, other);
                }
            }
        }
        if (best.empty()) return std::nullopt;
        return best.begin()[random.between(0, static_cast<int>(best.size()) - 1)];
    }

    /// Takes the rarer of two random kinds, which keeps the counts about as even as a random deal's.
    Kind choose_kind(KindSet open, Random& random) const {
        const auto draw = [&] {
            KindSet rest = open;
            for (int skipped = random.between(0, std::popcount(open) - 1); skipped > 0; --skipped)
                rest &= rest - 1;
            return static_cast<Kind>(std::countr_zero(rest));
        };
        const Kind first = draw();
        const Kind second = draw();
        return dealt_.at(second) < dealt_.at(first) ? second : first;
    }

    void grow_group(std::pair<Cell, Cell> pair, Kind kind, Random& random) {
        const KindSet bit = 1U << kind;
        std::vector<Cell> stack;
        const auto join = [&](Cell cell) {
            shape_.board.set(cell, kGoing);
            deal_.board.set(at(cell).start, kind);
            ++dealt_.at(kind);
            stack.push_back(cell);
        };
        join(pair.first);
        join(pair.second);
        while (!stack.empty()) {
            const Cell member = stack.back();
            stack.pop_back();
            for (const Cell step : kSteps) {
                const Cell cell{member.x + step.x, member.y + step.y};
                if (shape_.board.at(cell) != kWaiting || (at(cell).kinds & bit) == 0) continue;
                if (random.between(1, std::popcount(at(cell).kinds)) == 1) {
                    join(cell);
                } else {
                    at(cell).kinds &= ~bit;
                }
            }
        }
    }

    const DealOptions* options_;
    ClearableDeal deal_;
    /// The shape records only which cells still hold fruit, and not their kinds.
    Position shape_;
    std::vector<Undecided> fruit_;
    KindCounts dealt_{};
};

/// Games go wrong near their end, so a dead end is tried again from further and further back.
std::optional<ClearableDeal> try_to_clear(const DealOptions& options, Random& random) {
    constexpr int kEndgameFruit = 150;
    constexpr int kMostDeadEnds = 40;
    Draft draft(options);
    std::vector<Draft> earlier;
    for (int dead_ends = 0; draft.left() > 0;) {
        if (draft.left() <= kEndgameFruit) earlier.push_back(draft);
        if (draft.make_move(random)) continue;
        if (++dead_ends > kMostDeadEnds || earlier.empty()) return std::nullopt;
        const int back = std::min(static_cast<int>(earlier.size()), 1 + random.between(1, 2 * dead_ends));
        draft = earlier.end()[-back];
        earlier.erase(earlier.end() - back, earlier.end());
    }
    return draft.deal();
}

}  // namespace

ClearableDeal deal_clearable(const DealOptions& options) {
    Random random(options.seed);
    while (true) {
        if (auto deal = try_to_clear(options, random)) return *deal;
    }
}

}  // namespace fruitdrop
