#include "games/fruitdrop/search/goal_beam.hpp"

#include <algorithm>
#include <tuple>

#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {
namespace {

struct BeamNode {
    GoalState state;
    std::vector<Cell> moves;
    std::uint64_t key = 0;
    std::int64_t promise = 0;
    std::uint64_t serial = 0;
};

/// A summary of a board's groups and lone fruit, from which the beam estimates how near a goal is.
struct Clusters {
    explicit Clusters(const FruitPosition& position)
        : parts(position.board.counts()), lone(position.board.fruit_count()) {
        for (const Group& group : moves_of(position)) {
            const Kind kind = position.board.at(group.front());
            const int size = static_cast<int>(group.size());
            const auto of_kind = static_cast<int>(
                std::ranges::count(group, kind, [&](Cell cell) { return position.board.at(cell); }));
            if (kind == kEmpty) continue;
            parts.at(kind) -= of_kind - 1;
            lone -= of_kind;
            squares += size * size;
            largest = std::max(largest, size);
            ++groups;
        }
    }

    /// For each kind, this counts its groups and its lone fruit.
    KindCounts parts;
    int lone;
    int groups = 0;
    int squares = 0;
    int largest = 0;
};

/// Counts the pieces of this sort, and all the rows that they still have to fall.
int rows_under(const FruitPosition& position, Piece piece) {
    int rows = 0;
    for (const Cell cell : position.cells_with(piece)) rows += cell.y + 1;
    return rows;
}

constexpr std::int64_t kWholeGoal = 10'000;

/// Estimates how near `goal` is to being met. Higher is nearer, up to kWholeGoal.
std::int64_t nearness(const Goal& goal, int to_go, const FruitPosition& position, const Clusters& clusters) {
    constexpr std::int64_t kStep = 500;
    const auto share = [&](int part) { return kWholeGoal * std::min(part, goal.amount) / goal.amount; };
    switch (goal.type) {
        case Goal::Type::Score: return share(goal.amount - to_go + clusters.squares);
        case Goal::Type::BigGroup: return share(clusters.largest);
        case Goal::Type::Harvest: return -kStep * clusters.parts.at(static_cast<std::size_t>(goal.amount));
        case Goal::Type::Rescue: return -kStep * rows_under(position, Piece::Hedgehog);
        case Goal::Type::Smash:
        case Goal::Type::Thaw:
        case Goal::Type::Drop: return -kStep * to_go;
        case Goal::Type::Clear: break;
    }
    return -kStep * (2 * clusters.lone + clusters.groups) / 4;
}

/// The order has no ties, because each standard library would sort tied nodes in its own way.
bool is_more_promising(const BeamNode& a, const BeamNode& b) {
    return std::pair(-a.promise, a.key) < std::pair(-b.promise, b.key);
}

/// Merges equal positions and keeps the best `width`. Returns whether any were cut for lack of width.
bool narrow(std::vector<BeamNode>& layer, std::size_t width) {
    std::ranges::sort(layer, {}, [](const BeamNode& node) {
        return std::tuple(node.key, -node.state.position().points, node.serial);
    });
    layer.erase(std::ranges::unique(layer, {}, &BeamNode::key).begin(), layer.end());
    if (layer.size() <= width) return false;
    const auto cut = layer.begin() + static_cast<std::ptrdiff_t>(width);
    std::ranges::nth_element(layer, cut, is_more_promising);
    layer.erase(cut, layer.end());
    return true;
}

}  // namespace

std::int64_t promise_for_goals(const GoalState& state) {
    constexpr std::int64_t kStillPossible = 1'000 * kWholeGoal;
    const Clusters clusters(state.position());
    // Whatever the goal, fewer lone fruit leave more moves to reach it with.
    std::int64_t promise = (kStillPossible + kWholeGoal) * state.goals_met() - clusters.lone;
    for (std::size_t goal = 0; goal < state.goals().size(); ++goal) {
        if (state.may_meet(goal))
            promise += kStillPossible +
                       nearness(state.goals()[goal], state.progress(goal).to_go, state.position(), clusters);
    }
    return promise;
}

std::int64_t promise_for_score(const GoalState& state) {
    const Clusters clusters(state.position());
    return state.position().points + clusters.squares - 2 * clusters.lone;
}

std::int64_t promise_for_clearing(const GoalState& state) {
    return nearness({Goal::Type::Clear}, 0, state.position(), Clusters(state.position()));
}

BeamEnd run_goal_beam(const GoalState& start, int wanted, std::size_t width, const BeamVisitor& visit,
                      Promise promise) {
    bool narrowed = false;
    std::uint64_t nodes_made = 0;
    for (std::vector<BeamNode> layer{{start, {}}}; !layer.empty();) {
        std::vector<BeamNode> next;
        for (const BeamNode& parent : layer) {
            for (const Group& group : moves_of(parent.state.position())) {
                BeamNode node = parent;
                node.state.play(node.moves.emplace_back(group.front()));
                if (!visit(node.state, node.moves)) return BeamEnd::Stopped;
                if (node.state.most_goals() < wanted) continue;
                node.key = node.state.key();
                node.promise = promise(node.state);
                node.serial = nodes_made++;
                next.push_back(std::move(node));
                if (next.size() >= 2 * width) narrowed |= narrow(next, width);
            }
        }
        narrowed |= narrow(next, width);
        std::ranges::sort(next, is_more_promising);
        layer = std::move(next);
    }
    return narrowed ? BeamEnd::Narrowed : BeamEnd::Complete;
}

std::size_t widest_goal_beam(const Board& board, std::size_t bytes) {
    // One layer is held while the next grows to twice the width. A game has a move for two cells at most.
    constexpr std::size_t kNodesHeld = 3;
    const int cells = board.width() * board.height();
    const std::size_t node = 2 * sizeof(BeamNode) + static_cast<std::size_t>(cells) * (1 + sizeof(Cell) / 2);
    return std::max<std::size_t>(1, bytes / (kNodesHeld * node));
}

}  // namespace fruitdrop
