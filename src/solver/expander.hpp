// Makes every move of one position. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include "solver/rater.hpp"

namespace fruitdrop::solver {
namespace {

template <typename Cells, int Planes>
class Expander {
    using Board = Bitboard<Cells, Planes>;
    using Rates = Rater<Cells, Planes>;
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
    Expander(const Setup& setup, const Word* parent, Word* children)
        : setup_(setup),
          parent_(load<Node>(parent)),
          left_(fruit_left_in(parent_.layer)),
          keeping_(is_keeping(parent_.layer)),
          board_(load<Board>(parent + kNodeWords)),
          edges_(board_),
          children_(children),
          counts_(board_, setup.kinds),
          tally_(setup, counts_, keeping_) {
        if (is_rated()) hash_columns();
    }

    [[nodiscard]] bool is_rated() const { return setup_.weights != nullptr; }

    void try_every_move() {
        Cells movable = setup_.only_cell == kEveryCell ? edges_.paired() : Cells::only(setup_.only_cell);
        // While others outnumber it two to one, kept fruit is not touched if anything else can move.
        const Cells kept_pairs = movable & board_.of_kind(kKeptKind);
        if (keeping_ && setup_.spares_kept && left_ > 3 * counts_.of[kKeptKind] && kept_pairs.any() &&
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
        const bool ends_keeping = is_kept && 2 * size > counts_.of[kind];
        tally.add(setup_, is_kept, counts_.of[kind], -1);
        tally.add(setup_, is_kept && !ends_keeping, counts_.of[kind] - size);
        Node child{.points = parent_.points + setup_.points[size],
                   .cell = static_cast<std::uint16_t>(cell),
                   .layer = static_cast<std::uint16_t>(layer_of(left_ - size, keeping_ && !ends_keeping))};
        child.rating = child.points + tally.most_to_gain(setup_);
        if (child.rating <= setup_.floor) return;
        const Word key = is_rated() ? surroundings(cell, group.column_count()) : 0;
        const bool guessed = is_rated() && !ends_keeping && guess_shape(child, key);
        if (guessed && !rate(child, tally)) return;

        Board board = board_;
        board.drop(group);
        board.close(setup_.packs_rows);
        const Edges edges(board);
        if (!(edges.across | edges.upright).any()) {
            return note_ending(cell, child.points - tally.penalty + (size == left_ ? setup_.clear_bonus : 0));
        }
        if (is_rated() && !guessed) {
            find_shape(child, board, key, ends_keeping);
            if (!rate(child, tally)) return;
        }
        Word* place = children_ + static_cast<std::size_t>(result_.children++) * (kNodeWords + kBoardWords);
        std::memcpy(place + kNodeWords, &board, sizeof(board));
        child.hash = hash_of(place + kNodeWords) + child.layer;
        std::memcpy(place, &child, sizeof(child));
    }

    /// A beam's positions are much alike, and a move changes the shape only in the columns around it. So its
    /// effect in the same surroundings last time is a good guess, and far cheaper than measuring again.
    bool guess_shape(Node& child, Word key) const {
        const Word place = key >> setup_.memo_shift;
        if (setup_.memos[place].check != static_cast<std::uint32_t>(key)) return false;
        child.shape = parent_.shape + setup_.memos[place].change;
        child.memo = static_cast<int>(place);
        child.parent_shape = parent_.shape;
        return true;
    }

    /// The network is slow, so it is asked only once the beam has chosen, and until then the other features
    /// estimate its answer. They cannot do so for the move that takes the kept kind.
    void find_shape(Node& child, const Board& board, Word key, bool ends_keeping) {
        Memo& memo = setup_.memos[key >> setup_.memo_shift];
        memo.check = static_cast<std::uint32_t>(key);
        if (setup_.network == nullptr || ends_keeping) {
            ++result_.measured;
            child.shape = Rates::weigh_shape(setup_, setup_.network, board, child.layer);
            memo.change = child.shape - parent_.shape;
            return;
        }
        if (plain_shape_ == kNoScore)
            plain_shape_ = Rates::weigh_shape(setup_, nullptr, board_, parent_.layer);
        // Beside the network, the other features have weights about this many times smaller.
        constexpr int kTimesSmaller = 4;
        memo.change =
            kTimesSmaller * (Rates::weigh_shape(setup_, nullptr, board, child.layer) - plain_shape_) +
            luck(key);
        guess_shape(child, key);
    }

    /// An estimate is rough, so it gets -30 to 130 points at random. Without that, the network would never be
    /// shown a good move that the features dislike.
    [[nodiscard]] int luck(Word key) const {
        const auto byte = static_cast<int>((key + setup_.seed) * kOdd >> 56U);
        return kRatingAPoint * (160 * byte / 256 - 30);
    }

    /// Returns whether the child is good enough for its layer.
    bool rate(Node& child, const Tally& tally) {
        child.rating = tally.rating(setup_.weights[child.layer], child.points) + child.shape;
        const bool passes = child.rating >= setup_.thresholds[child.layer];
        result_.dropped |= !passes;
        return passes;
    }

    void note_ending(int cell, int score) {
        if (score <= setup_.floor || score <= result_.ending_score) return;
        result_.ending_score = score;
        result_.ending_cell = cell;
    }

    void hash_columns() {
        for (int x = 0; x < Cells::kColumns; ++x) {
            Word hash = static_cast<Word>(x);
            for (const Cells& plane : board_.planes) hash = (hash + plane.column(x)) * kOdd;
            hashes_before_[x + 1] = hashes_before_[x] + (hash ^ (hash >> 32U));
        }
    }

    /// Returns a hash of a move, the columns that it touches or borders, and the stage of the game.
    [[nodiscard]] Word surroundings(int cell, int width) const {
        // A memo of what the network said is worth keeping for longer.
        const int stage = setup_.network != nullptr ? left_ / 48 : left_ / 16;
        const int first = cell / Cells::kRows;
        // Where rows pack, a move shifts every column beyond it.
        const int end =
            setup_.packs_rows || first + width >= Cells::kColumns ? Cells::kColumns : first + width + 1;
        const int move = cell + layer_of(stage, keeping_) * Cells::kColumns * Cells::kRows;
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
    Word* children_;
    /// The hashes are running sums, so that one subtraction gives the hash of any run of columns.
    Word hashes_before_[static_cast<std::size_t>(Cells::kColumns) + 1] = {};
    Counts counts_;
    /// Caches the parent's shape as rated without the network, from the first time that it is needed.
    int plain_shape_ = kNoScore;
    Tally tally_;
    Expansion result_;
};

}  // namespace
}  // namespace fruitdrop::solver
