// Rates one position. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include <type_traits>

#include "solver/inference.hpp"
#include "solver/patterns.hpp"
#include "solver/shape.hpp"

namespace fruitdrop::solver {
namespace {

template <typename Value>
Value load(const Word* words) {
    Value value;
    std::memcpy(static_cast<void*>(&value), words, sizeof(Value));
    return value;
}

struct Counts {
    int of[16] = {};

    template <typename Board>
    Counts(const Board& board, int kinds) {
        for (int kind = 1; kind <= kinds; ++kind) of[kind] = board.of_kind(kind).count();
    }
};

/// Holds the features that follow from the count of each kind alone.
struct Tally {
    int kept_worth = 0;
    int other_worth = 0;
    int single_kinds = 0;
    int scarce_kinds = 0;
    int kinds_left = 0;
    int penalty = 0;

    Tally(const Setup& setup, const Counts& counts, bool keeping) {
        for (int kind = 1; kind <= setup.kinds; ++kind)
            add(setup, keeping && kind == kKeptKind, counts.of[kind]);
    }

    void add(const Setup& setup, bool is_kept, int count, int sign = 1) {
        (is_kept ? kept_worth : other_worth) += sign * setup.points[count];
        single_kinds += count == 1 ? sign : 0;
        scarce_kinds += count == 2 || count == 3 ? sign : 0;
        kinds_left += count > 0 ? sign : 0;
        penalty += sign * setup.penalty[count];
    }

    /// No rule set pays more for a kind in parts than for it whole.
    [[nodiscard]] int most_to_gain(const Setup& setup) const {
        return kept_worth + other_worth + (single_kinds == 0 ? setup.clear_bonus : 0);
    }

    [[nodiscard]] Rating rating(const Weights& weights, int points) const {
        return Rating{weights[kPoints]} * (points + kept_worth) + Rating{weights[kKeptWorth]} * kept_worth +
               Rating{weights[kOtherWorth]} * other_worth + Rating{weights[kSingleKinds]} * single_kinds +
               Rating{weights[kScarceKinds]} * scarce_kinds + Rating{weights[kKindsLeft]} * kinds_left;
    }
};

/// The network has learned from boards of up to seven kinds.
template <typename Cells, int Planes>
constexpr bool kForesees = std::is_same_v<Cells, Grid> && Planes == 3;

template <typename Cells, int Planes>
class Rater {
    using Board = Bitboard<Cells, Planes>;

public:
    /// Rating a shape is most of the kernel's code, so its callers share one copy. `network` may be null.
    [[gnu::noinline]] static int weigh_shape(const Setup& setup, const Network* network, const Board& board,
                                             int layer) {
        const bool keeping = is_keeping(layer);
        ShapeValues values = shape(board, setup.kinds, keeping);
        if constexpr (kForesees<Cells, Planes>) {
            if (network != nullptr) add_forecast(setup, board, keeping, values);
        }
        int sum = 0;
        for (std::size_t i = 0; i < values.size(); ++i)
            sum += setup.weights[layer][kFirstOfShape + i] * values[i];
        return sum;
    }

    static void measure(const Setup& setup, Word* words) {
        auto node = load<Node>(words);
        const auto board = load<Board>(words + kNodeWords);
        const int shape = weigh_shape(setup, setup.network, board, node.layer);
        if (node.memo != kNoMemo) setup.memos[node.memo].change = shape - node.parent_shape;
        node.memo = kNoMemo;
        node.shape = shape;
        const Tally tally(setup, Counts(board, setup.kinds), is_keeping(node.layer));
        node.rating = tally.rating(setup.weights[node.layer], node.points) + shape;
        std::memcpy(words, &node, sizeof(node));
    }

private:
    static ShapeValues shape(const Board& board, int kinds, bool keeping) {
        if constexpr (Cells::kBlocks == 1) return shape_inlined(board, kinds, keeping);
        return shape_of(board, Edges(board), kinds, keeping);
    }

    [[gnu::flatten]] static ShapeValues shape_inlined(const Board& board, int kinds, bool keeping) {
        return shape_of(board, Edges(board), kinds, keeping);
    }

    static void add_forecast(const Setup& setup, const Board& board, bool keeping, ShapeValues& values) {
        Patterns patterns;
        read_patterns(board, setup, keeping, patterns);
        const Forecast forecast = foresee(*setup.network, patterns);
        const auto note = [&](Feature feature, Outlook outlook, std::int64_t unit) {
            values[feature - kFirstOfShape] = static_cast<int>(forecast[outlook] * unit / kForecastUnit);
        };
        if (keeping) note(kForeseenKeptLoss, kKeptLoss, kept_loss_a_unit(board.of_kind(kKeptKind).count()));
        note(kForeseenPoints, kOtherPoints, kPointsAUnit);
        note(kForeseenLeftovers, kLeftovers, kLeftoversUnit);
    }
};

}  // namespace
}  // namespace fruitdrop::solver
