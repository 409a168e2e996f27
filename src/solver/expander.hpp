// The kernel itself. See bits.hpp for the unnamed namespace.
#pragma once

#include "solver/shape.hpp"

namespace fruitdrop::solver {
namespace {

/// All that follows from how many there are of each kind.
struct Tally {
    int kept_worth = 0;
    int other_worth = 0;
    int single_kinds = 0;
    int scarce_kinds = 0;
    int kinds_left = 0;
    int penalty = 0;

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

/// A child's rating if the move left the shape as it was, and where the change in shape is remembered.
struct Guess {
    Rating unchanged = 0;
    Memo* memo = nullptr;
    std::uint32_t check = 0;
    bool remembered = false;
};

template <typename Cells, int Planes>
class Expander {
    using Board = Bitboard<Cells, Planes>;
    static constexpr std::size_t kBoardWords = sizeof(Board) / sizeof(Word);
    static constexpr Word kOdd = 0x9e3779b97f4a7c15U;

public:
    static Expansion expand(const Setup& setup, const Word* parent, Word* children) {
        Expander expander(setup, parent, children);
        expander.try_every_move();
        return expander.result_;
    }

    /// Inlining everything speeds up small boards. On large ones it would only slow the build.
    [[gnu::flatten]] static Expansion expand_inlined(const Setup& setup, const Word* parent, Word* children) {
        return expand(setup, parent, children);
    }

private:
    template <typename Value>
    static Value load(const Word* words) {
        Value value;
        std::memcpy(static_cast<void*>(&value), words, sizeof(Value));
        return value;
    }

    Expander(const Setup& setup, const Word* parent, Word* children)
        : setup_(setup),
          parent_(load<Node>(parent)),
          left_(fruit_left_in(parent_.layer)),
          keeping_(is_keeping(parent_.layer)),
          board_(load<Board>(parent + kNodeWords)),
          edges_(board_),
          shape_(is_rated() ? measure(board_, edges_, keeping_) : ShapeValues{}),
          children_(children) {
        if (is_rated()) hash_columns();
        for (int kind = 1; kind <= setup.kinds; ++kind) {
            counts_[kind] = board_.of_kind(kind).count();
            tally_.add(setup, keeping_ && kind == kKeptKind, counts_[kind]);
        }
    }

    [[nodiscard]] ShapeValues measure(const Board& board, const Edges<Cells>& edges, bool keeping) const {
        if constexpr (Cells::kChunks == 1) return shape_inlined(board, edges, setup_.kinds, keeping);
        return shape_of(board, edges, setup_.kinds, keeping);
    }

    /// It is most of the kernel, so its two callers share one copy.
    [[gnu::flatten, gnu::noinline]] static ShapeValues shape_inlined(const Board& board,
                                                                     const Edges<Cells>& edges, int kinds,
                                                                     bool keeping) {
        return shape_of(board, edges, kinds, keeping);
    }

    [[nodiscard]] bool is_rated() const { return setup_.weights != nullptr; }

    void try_every_move() {
        Cells movable = setup_.only_cell == kEveryCell ? edges_.paired() : Cells::only(setup_.only_cell);
        // While others outnumber it two to one, kept fruit is not touched if anything else can move.
        const Cells kept_pairs = movable & board_.of_kind(kKeptKind);
        if (keeping_ && setup_.spares_kept && left_ > 3 * counts_[kKeptKind] && kept_pairs.any() &&
            (movable ^ kept_pairs).any()) {
            movable = movable ^ kept_pairs;
            result_.dropped = true;
        }
        while (movable.any() && result_.examined < setup_.most_moves) {
            const int cell = movable.first();
            const Cells group = edges_.group_at(cell);
            movable = movable & ~group;
            ++result_.examined;
            try_move(cell, group);
        }
        result_.dropped |= movable.any();
    }

    [[nodiscard]] int kind_at(int cell) const {
        int kind = 0;
        for (int i = 0; i < Planes; ++i) {
            kind |=
                static_cast<int>((board_.planes[i].column(cell / Cells::kRows) >> (cell % Cells::kRows)) & 1)
                << i;
        }
        return kind;
    }

    void try_move(int cell, const Cells& group) {
        const int size = group.count();
        const int kind = kind_at(cell);
        Tally tally = tally_;
        const bool is_kept = keeping_ && kind == kKeptKind;
        const bool cashes_in = is_kept && 2 * size > counts_[kind];
        tally.add(setup_, is_kept, counts_[kind], -1);
        tally.add(setup_, is_kept && !cashes_in, counts_[kind] - size);
        Node child{.points = parent_.points + setup_.points[size],
                   .cell = static_cast<std::uint16_t>(cell),
                   .layer = static_cast<std::uint16_t>(layer_of(left_ - size, keeping_ && !cashes_in))};
        child.rating = child.points + tally.most_to_gain(setup_);
        if (child.rating <= setup_.floor) return;
        const Guess guess = is_rated() ? guess_rating(child, tally, group, cashes_in) : Guess{};
        if (guess.remembered && !rate(child, guess)) return;

        Board board = board_;
        board.drop(group);
        board.close(setup_.packs_rows);
        const Edges edges(board);
        if (!(edges.across | edges.upright).any()) {
            return note_ending(cell, child.points - tally.penalty + (size == left_ ? setup_.clear_bonus : 0));
        }
        if (is_rated() && !guess.remembered) {
            const Weights& weights = setup_.weights[child.layer];
            *guess.memo = {guess.check, weigh(weights, measure(board, edges, is_keeping(child.layer))) -
                                            weigh(weights, shape_)};
            if (!rate(child, guess)) return;
        }
        Word* place = children_ + static_cast<std::size_t>(result_.children++) * (kNodeWords + kBoardWords);
        std::memcpy(place + kNodeWords, &board, sizeof(board));
        child.hash = hash_of(place + kNodeWords) + child.layer;
        std::memcpy(place, &child, sizeof(child));
    }

    /// Rivals in a beam are much alike, and a move changes the shape only in the columns around it.
    /// So what it did there last time is a good guess, and far cheaper than measuring again.
    [[nodiscard]] Guess guess_rating(const Node& child, const Tally& tally, const Cells& group,
                                     bool cashes_in) const {
        const Weights& weights = setup_.weights[child.layer];
        const Word key = surroundings(child.cell, group.column_count());
        Memo& memo = setup_.memos[key >> setup_.memo_shift];
        const auto check = static_cast<std::uint32_t>(key);
        return {tally.rating(weights, child.points) + weigh(weights, shape_), &memo, check,
                !cashes_in && memo.check == check};
    }

    /// Returns whether the child is good enough for its layer.
    bool rate(Node& child, const Guess& guess) {
        child.rating = guess.unchanged + guess.memo->change;
        const bool passes = child.rating >= setup_.thresholds[child.layer];
        result_.dropped |= !passes;
        return passes;
    }

    void note_ending(int cell, int score) {
        if (score <= setup_.floor || score <= result_.ending_score) return;
        result_.ending_score = score;
        result_.ending_cell = cell;
    }

    static int weigh(const Weights& weights, const ShapeValues& values) {
        int sum = 0;
        for (std::size_t i = 0; i < values.size(); ++i) sum += weights[kFirstOfShape + i] * values[i];
        return sum;
    }

    void hash_columns() {
        for (int x = 0; x < Cells::kColumns; ++x) {
            Word hash = static_cast<Word>(x);
            for (const Cells& plane : board_.planes) hash = (hash + plane.column(x)) * kOdd;
            hashes_before_[x + 1] = hashes_before_[x] + (hash ^ (hash >> 32U));
        }
    }

    /// Stands for a move, the columns that it touches or borders, and the stage of the game.
    [[nodiscard]] Word surroundings(int cell, int width) const {
        constexpr int kStageLength = 16;
        const int first = cell / Cells::kRows;
        // Where rows pack, a move shifts every column beyond it.
        const int end =
            setup_.packs_rows || first + width >= Cells::kColumns ? Cells::kColumns : first + width + 1;
        const int move = cell + layer_of(left_ / kStageLength, keeping_) * Cells::kColumns * Cells::kRows;
        const Word hash =
            (hashes_before_[end] - hashes_before_[first > 0 ? first - 1 : 0] + static_cast<Word>(move)) *
            kOdd;
        return hash ^ (hash >> 32U);
    }

    /// Two boards with one hash are taken to be the same, so all 64 bits have to depend on every word.
    static Word hash_of(const Word* words) {
        const auto stir = [](Word hash, Word word) {
            hash = (hash ^ word) * kOdd;
            return hash ^ (hash >> 29U) ^ (hash >> 47U);
        };
        Word lanes[4] = {1, 2, 3, 4};
        for (std::size_t i = 0; i < kBoardWords; ++i) lanes[i % 4] = stir(lanes[i % 4], words[i]);
        Word hash = 0;
        for (const Word lane : lanes) hash = stir(hash, lane);
        return hash;
    }

    const Setup& setup_;
    Node parent_;
    int left_;
    bool keeping_;
    Board board_;
    Edges<Cells> edges_;
    ShapeValues shape_;
    Word* children_;
    /// Running sums, so that any run of columns has a hash at once.
    Word hashes_before_[static_cast<std::size_t>(Cells::kColumns) + 1] = {};
    int counts_[16] = {};
    Tally tally_;
    Expansion result_;
};

template <typename Lane, int Columns, int Planes>
constexpr Kernel kernel_for() {
    using Cells = Bits<Lane, Columns>;
    using Chosen = Expander<Cells, Planes>;
    Kernel kernel{Cells::kRows, Columns, Planes, kLooksAhead<Cells>, Chosen::expand};
    if constexpr (Cells::kChunks == 1) kernel.expand = Chosen::expand_inlined;
    return kernel;
}

inline constexpr Kernels kKernels{kernel_for<std::uint16_t, 16, 3>(), kernel_for<std::uint16_t, 16, 4>(),
                                  kernel_for<std::uint16_t, 32, 4>(), kernel_for<std::uint32_t, 32, 4>(),
                                  kernel_for<std::uint64_t, 64, 4>()};

}  // namespace
}  // namespace fruitdrop::solver
