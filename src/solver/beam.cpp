#include "solver/beam.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <utility>

#include "solver/layer_shares.hpp"
#include "solver/layers.hpp"
#include "solver/variety.hpp"

namespace fruitdrop::solver {
namespace {

/// Beyond this many moves from one position, the time is better spent on a second position.
constexpr std::int64_t kMostMoves = 96;

/// Says how much work a beam puts into choosing its positions.
struct SelectionEffort {
    /// For each position that a layer expands, the beam gathers this many to choose from.
    std::size_t candidates;
    /// Time is counted in moves tried. A candidate and a forecast each cost as much as this many moves.
    std::int64_t nodes_a_candidate;
    std::int64_t nodes_a_forecast;
};

constexpr SelectionEffort kPlain{1, 0, 0};
constexpr SelectionEffort kWithNetwork{5, 2, 22};

struct Step {
    std::uint32_t parent;
    std::uint16_t cell;
};

/// Counts the nodes that the latest positions took to expand.
struct Branching {
    std::int64_t nodes;
    std::int64_t positions;
};

class Beam {
public:
    Beam(const Problem& problem, const BeamOptions& options)
        : problem_(problem),
          options_(options),
          node_words_(problem.root().size()),
          effort_(options.network != nullptr ? kWithNetwork : kPlain),
          shares_(problem.kept_count(), options.network != nullptr ? kForNetwork : kEvenly),
          most_width_(choose_most_width()),
          weights_(weights_by_layer(options.weights, problem.fruit_count(), problem.kept_count())),
          layers_(problem.fruit_count(), node_words_, effort_.candidates * most_width_,
                  options.allowance.bytes * 3 / 4),
          variety_(problem.kernel()),
          memos_(std::bit_ceil(std::clamp<std::size_t>(32 * effort_.candidates * most_width_, 8192, 65536))),
          setup_(problem.setup()) {
        setup_.memos = memos_.data();
        setup_.memo_shift = static_cast<unsigned>(std::countl_zero(std::uint64_t{memos_.size()})) + 1;
        setup_.seed = options.seed;
        setup_.weights = weights_.data();
        setup_.thresholds = layers_.thresholds();
        setup_.network = options.network;
        setup_.floor = options.floor;
        setup_.spares_kept = options.spares_kept;
    }

    BeamResult run() {
        std::vector<Word> root(problem_.root().begin(), problem_.root().end());
        problem_.kernel().measure(setup_, root.data());
        layers_.add(root, 0);
        bool finished = true;
        for (int layer = node_at(problem_.root().data()).layer;
             layer > 0 && finished && result_.score < options_.ceiling; --layer) {
            const std::size_t width = fit_to_allowance(layer);
            const std::int64_t before = result_.nodes;
            std::vector<Word*>& nodes = layers_.take(layer);
            choose(nodes, width);
            finished = expand_all(nodes);
            branching_of(layer).nodes += result_.nodes - before;
        }
        result_.proven =
            (finished && !dropped_ && !layers_.has_dropped()) || result_.score >= options_.ceiling;
        if (result_.score != kNoScore) trace_moves();
        return result_;
    }

private:
    [[nodiscard]] std::size_t choose_most_width() const {
        const std::size_t bytes = options_.allowance.bytes;
        const std::size_t trail_allows =
            bytes / 4 / (sizeof(Step) * static_cast<std::size_t>(problem_.fruit_count() + 1));
        const std::size_t fits = std::min(
            Layers::most_width(bytes * 3 / 4, node_words_, problem_.fruit_count()) / effort_.candidates,
            trail_allows);
        const std::int64_t useful =
            shares_.share_of(node_at(problem_.root().data()).layer, options_.allowance.nodes) /
            (4 + effort_.nodes_a_forecast);
        return std::max<std::size_t>(1, std::min(fits, static_cast<std::size_t>(useful)));
    }

    [[nodiscard]] std::int64_t nodes_to_go() const {
        const auto& deadline = options_.allowance.deadline;
        const Clock::time_point now = deadline ? Clock::now() : started_;
        if (deadline && now >= *deadline) return 0;
        if (!deadline || result_.nodes < 8 * kNodesBetweenChecks)
            return options_.allowance.nodes - result_.nodes;
        return static_cast<std::int64_t>(std::chrono::duration<double>(*deadline - now) / (now - started_) *
                                         static_cast<double>(result_.nodes));
    }

    /// Returns the width. A share of the nodes goes further toward the end, where moves are few.
    std::size_t fit_to_allowance(int layer) {
        const std::int64_t share = std::max<std::int64_t>(1, shares_.share_of(layer, nodes_to_go()));
        Branching& recent = branching_of(layer);
        const std::int64_t nodes_each = std::max<std::int64_t>(recent.nodes / recent.positions, 2);
        setup_.most_moves = static_cast<int>(std::min(share, kMostMoves));
        const auto width =
            std::clamp<std::size_t>(static_cast<std::size_t>(share / nodes_each), 1, most_width_);
        layers_.set_width(is_keeping(layer), effort_.candidates * width);
        if (recent.positions > 1)
            recent = {recent.nodes * (recent.positions / 2) / recent.positions, recent.positions / 2};
        return width;
    }

    /// Most ratings are guesses, so a quarter as many again are measured before the last choice.
    void choose(std::vector<Word*>& nodes, std::size_t width) {
        dropped_ |= nodes.size() > width;
        result_.nodes += effort_.nodes_a_candidate * std::ssize(nodes);
        if (nodes.size() > width) {
            for (Word* words : nodes) guess_again(words);
        }
        variety_.narrow(nodes, width + width / 4);
        for (Word* words : nodes) {
            if (node_at(words).memo == kNoMemo) continue;
            problem_.kernel().measure(setup_, words);
            result_.nodes += effort_.nodes_a_forecast;
        }
        variety_.narrow(nodes, width);
    }

    /// While a position waited, the same move may have been measured in another. A memo that has since
    /// gone to a different move only makes the guess worse.
    void guess_again(Word* words) const {
        Node node = node_at(words);
        if (node.memo == kNoMemo) return;
        const int shape = node.parent_shape + setup_.memos[node.memo].change;
        node.rating += shape - std::exchange(node.shape, shape);
        put_node(node, words);
    }

    Branching& branching_of(int layer) { return branching_.at(is_keeping(layer) ? 1 : 0); }

    bool expand_all(std::span<Word* const> nodes) {
        for (const Word* words : nodes) {
            if (result_.nodes >= next_check_) {
                if (options_.stop.stop_requested()) return false;
                next_check_ = result_.nodes + kNodesBetweenChecks;
                // When time runs out within a layer, its best positions are done, so the beam goes on to the
                // next.
                if (words != nodes.front() && nodes_to_go() <= 0) return dropped_ = true;
            }
            expand(words);
        }
        return true;
    }

    void expand(const Word* words) {
        const Node node = node_at(words);
        const auto place = static_cast<std::uint32_t>(trail_.size());
        trail_.push_back({node.parent, node.cell});

        const auto most_children =
            static_cast<std::size_t>(std::min(fruit_left_in(node.layer) / 2, setup_.most_moves));
        children_.resize(std::max(children_.size(), most_children * node_words_));
        const Expansion expansion = problem_.kernel().expand(setup_, words, children_.data());
        layers_.add(std::span(children_).first(static_cast<std::size_t>(expansion.children) * node_words_),
                    place);

        result_.nodes += expansion.examined + effort_.nodes_a_forecast * expansion.measured;
        ++branching_of(node.layer).positions;
        dropped_ |= expansion.dropped;
        if (expansion.ending_score == kNoScore) return;
        setup_.floor = result_.score = expansion.ending_score;
        ending_ = {place, static_cast<std::uint16_t>(expansion.ending_cell)};
    }

    void trace_moves() {
        for (Step step = ending_;; step = trail_[step.parent]) {
            result_.moves.push_back(problem_.cell_of(step.cell));
            if (step.parent == 0) break;
        }
        std::ranges::reverse(result_.moves);
    }

    const Problem& problem_;
    const BeamOptions& options_;
    Clock::time_point started_ = Clock::now();
    std::size_t node_words_;
    SelectionEffort effort_;
    LayerShares shares_;
    std::size_t most_width_;
    std::vector<Weights> weights_;
    Layers layers_;
    Variety variety_;
    std::vector<Memo> memos_;
    Setup setup_;
    std::vector<Word> children_;
    /// Records how each expanded position was reached. The root is at place 0.
    std::deque<Step> trail_;
    Step ending_{};
    std::array<Branching, 2> branching_{{{kMostMoves / 8 + 2 * effort_.nodes_a_forecast, 1},
                                         {kMostMoves / 2 + 2 * effort_.nodes_a_forecast, 1}}};
    std::int64_t next_check_ = 0;
    bool dropped_ = false;
    BeamResult result_;
};

}  // namespace

BeamResult search_beam(const Problem& problem, const BeamOptions& options) {
    return Beam(problem, options).run();
}

}  // namespace fruitdrop::solver
