#include "games/slide/solver.hpp"

#include <algorithm>
#include <numeric>

#include "games/slide/solver_patterns.hpp"

namespace fruitdrop::slide {
namespace {

/// Appends a step, or cancels the last step if it moved the same tile.
void add_step(std::vector<int>& line, int tile) {
    if (!line.empty() && line.back() == tile) return line.pop_back();
    line.push_back(tile);
}

/// Solves a board from its far edges inward. The gap's home is first, so a tile's home is its number.
class Peeling {
public:
    explicit Peeling(Position position) : position_(std::move(position)), fixed_(position_.tiles.size()) {}

    /// Brings `tiles` home, two at a time, and leaves them there.
    void settle(std::span<const int> tiles) {
        // The last two of an edge can only go in together.
        if (tiles.size() % 2 == 1) bring_home(tiles.front(), tiles.front());
        for (std::size_t i = tiles.size() % 2; i < tiles.size(); i += 2) bring_home(tiles[i], tiles[i + 1]);
    }

    /// Solves the last 4x4 corner, once all other tiles are home. Returns false if it is stopped.
    bool finish(const std::stop_token& stop) {
        const auto inner = [&](int tile) {
            return tile / position_.side * kLongestExactSide + tile % position_.side;
        };
        const auto outer = [&](int tile) {
            return tile / kLongestExactSide * position_.side + tile % kLongestExactSide;
        };
        Position corner{kLongestExactSide};
        for (int place = 0; place < corner.place_count(); ++place)
            corner.tiles.push_back(inner(position_.at(outer(place))));
        const auto rest = deepen(corner, Effort::Quick, stop);
        if (rest) std::ranges::transform(*rest, std::back_inserter(line_), outer);
        return rest.has_value();
    }

    [[nodiscard]] const std::vector<int>& line() const { return line_; }

private:
    /// A state holds the places of the gap and of the two tiles.
    using State = std::array<int, 3>;

    [[nodiscard]] std::size_t index_of(const State& state) const {
        const int count = position_.place_count();
        const int index = (state[0] * count + state[1]) * count + state[2];
        return static_cast<std::size_t>(index);
    }

    [[nodiscard]] bool can_step(int gap, int to) const {
        const int side = position_.side;
        return to >= 0 && to < position_.place_count() &&
               (to / side == gap / side || to % side == gap % side) && !fixed_.begin()[to];
    }

    /// Moves two tiles home by breadth-first search, treating all the other tiles as alike.
    void bring_home(int first, int second) {
        constexpr int kUnseen = -1;
        std::vector<State> queue{
            {position_.place_of(kGap), position_.place_of(first), position_.place_of(second)}};
        std::vector<int> came_from(index_of({position_.place_count(), 0, 0}), kUnseen);
        came_from[index_of(queue.front())] = 0;
        int head = 0;
        for (; queue.begin()[head][1] != first || queue.begin()[head][2] != second; ++head) {
            const State state = queue.begin()[head];
            for (const int stride : {-position_.side, -1, 1, position_.side}) {
                const int gap = state[0] + stride;
                if (!can_step(state[0], gap)) continue;
                State next = state;
                std::ranges::replace(next, gap, state[0]);
                next[0] = gap;
                if (came_from[index_of(next)] != kUnseen) continue;
                came_from[index_of(next)] = head;
                queue.push_back(next);
            }
        }
        std::vector<int> gaps;
        for (; head != 0; head = came_from[index_of(queue.begin()[head])])
            gaps.insert(gaps.begin(), queue.begin()[head][0]);
        for (const int gap : gaps) {
            line_.push_back(position_.at(gap));
            position_ = Rules::after(position_, line_.back()).value();
        }
        fixed_.begin()[first] = true;
        fixed_.begin()[second] = true;
    }

    Position position_;
    std::vector<bool> fixed_;
    std::vector<int> line_;
};

/// Takes off the last row and column of the `side` x `side` corner, in whichever order takes the fewest
/// steps.
Peeling peel(const Peeling& start, int side, int board_side) {
    std::optional<Peeling> best;
    for (unsigned way = 0; way < 8; ++way) {
        Peeling tried = start;
        for (unsigned turn = 0; turn < 2; ++turn) {
            const bool is_row = (way & 1U) == turn;
            std::vector<int> edge(static_cast<std::size_t>(side) - turn);
            std::iota(edge.begin(), edge.end(), 0);
            for (int& tile : edge)
                tile = is_row ? (side - 1) * board_side + tile : tile * board_side + side - 1;
            if ((way & 2U << turn) != 0) std::ranges::reverse(edge);
            tried.settle(edge);
        }
        if (!best || tried.line().size() < best->line().size()) best = tried;
    }
    return best.value();
}

std::optional<std::vector<int>> solve_blank_first(const Position& position, const std::stop_token& stop,
                                                  Effort effort) {
    if (is_exact(position)) return deepen(position, effort, stop);
    Peeling peeling(position);
    for (int side = position.side; side > kLongestExactSide; --side)
        peeling = peel(peeling, side, position.side);
    if (!peeling.finish(stop)) return std::nullopt;

    // A stage may begin by undoing the end of the stage before, so such pairs of steps are cancelled.
    std::vector<int> line;
    for (const int tile : peeling.line()) add_step(line, tile);
    return line;
}

}  // namespace

bool is_exact(const Position& position) {
    return position.side <= kLongestExactSide;
}

std::optional<std::vector<int>> solve(const Position& position, const std::stop_token& stop, Effort effort) {
    if (!is_solvable(position)) return std::nullopt;
    if (position.blank == Blank::First) return solve_blank_first(position, stop, effort);

    // Turned half way round and renumbered, a board with the gap last becomes one with the gap first.
    const auto renumber = [&](std::vector<int>& tiles) {
        for (int& tile : tiles) tile = (position.place_count() - tile) % position.place_count();
    };
    Position turned{position.side, Blank::First, {position.tiles.rbegin(), position.tiles.rend()}};
    renumber(turned.tiles);
    std::optional<std::vector<int>> line = solve_blank_first(turned, stop, effort);
    if (line) renumber(*line);
    return line;
}

std::vector<int> line_after(const std::vector<int>& line, std::span<const int> steps) {
    std::vector<int> backward(line.rbegin(), line.rend());
    for (const int tile : steps) add_step(backward, tile);
    return {backward.rbegin(), backward.rend()};
}

}  // namespace fruitdrop::slide
