// Measures the features that depend on where the fruit is. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include "solver/lookahead.hpp"

namespace fruitdrop::solver {
namespace {

/// Unrolling pays only if a board fits one register. Otherwise it would do little but slow the build.
template <typename Cells>
constexpr bool kFitsARegister = Cells::kChunks == 1;

/// Calls `note(feature, value)` for each feature.
template <typename Cells, int Planes>
class Shape {
public:
    Shape(const Bitboard<Cells, Planes>& board, const Edges<Cells>& edges, int kinds, bool keeping)
        : board_(board),
          edges_(edges),
          kinds_(kinds),
          keeping_(keeping),
          kept_(keeping ? board.of_kind(kKeptKind) : Cells::rows(0)),
          others_(edges.occupied & ~kept_),
          paired_(edges.paired()),
          lone_(others_ & ~paired_),
          under_kept_(kept_.and_below()) {}

    template <typename Note>
    void pieces(Note note) const {
        const Cells blocks = edges_.across & edges_.across.down() & edges_.upright;
        note(kLoneOther, lone_.count());
        note(kLoneKept, (kept_ & ~paired_).count());
        note(kAcrossOther, (edges_.across & others_).count());
        note(kAcrossKept, (edges_.across & kept_).count());
        note(kUprightOther, (edges_.upright & others_).count());
        note(kUprightKept, (edges_.upright & kept_).count());
        note(kBlockOther, (blocks & others_).count());
        note(kBlockKept, (blocks & kept_).count());
        note(kLoneLow, (lone_ & Cells::rows(0b111)).count());
        note(kBuried, (others_ & under_kept_).count());
        note(kColumns, edges_.occupied.column_count());
        note(kKeptColumns, kept_.column_count());
    }

    template <typename Note>
    void prospects(Note note) const {
        const Cells grounded = (~kept_).under_lowest();
        const Cells in_use = edges_.occupied.whole_columns();
        note(kLoneOnFloor, on_floor(lone_));
        note(kLoneAtEdge, (lone_ & ~(in_use.inward() & in_use.outward())).count());
        note(kLoneBuried, (lone_ & under_kept_).count());
        note(kLoneOnKept, (lone_ & kept_.up()).count());
        note(kKeptGrounded, grounded.count());
        note(kKeptSplits, on_floor((under_kept_ ^ under_kept_.inward()) & in_use.inward()));
        note(kKeptLinks, (edges_.across & kept_).column_count());
        note(kRoughness, (edges_.occupied ^ edges_.occupied.inward()).count());

        const Cells groups = paired_ & others_;
        const Cells above_group = ~groups.under_lowest();
        note(kLoneQuiet, (lone_ & ~(above_group | above_group.inward() | above_group.outward())).count());
        note(kLoneAboveGroup, (lone_ & above_group).count());
        const Cells ends_across = edges_.across | edges_.across.outward();
        const Cells ends_upright = edges_.upright | edges_.upright.up();
        note(kUprightPairs,
             (edges_.upright & others_ &
              ~(ends_across | ends_across.down() | edges_.upright.up() | edges_.upright.down()))
                 .count());
        note(kAcrossPairs,
             (edges_.across & others_ &
              ~(ends_upright | ends_upright.inward() | edges_.across.outward() | edges_.across.inward()))
                 .count());
        note(kLoneUnderGroup, (lone_ & groups.down()).count());
        note(kOthersLow, (others_ & Cells::rows(0b111)).count());
        note(kOthersNear, (others_ & ~Cells::columns_from(4)).count());
        note(kOthersNotFar, (others_ & ~Cells::columns_from(9)).count());
        note(kLoneNear, (lone_ & ~Cells::columns_from(6)).count());
        near_misses(note);
        partners(note, grounded);
    }

private:
    /// Returns `cells` and up to three others under each, stopping at kept fruit.
    [[nodiscard]] Cells below_within(Cells cells) const {
        cells = cells | (cells.down() & others_);
        return cells | (cells.down(2) & others_ & others_.down());
    }

    template <typename Note>
    void near_misses(Note note) const {
        const auto farther = board_.inward();
        const Cells rising = board_.same_as(farther.down(), edges_.occupied);
        const Cells falling = board_.down().same_as(farther, edges_.occupied.down());
        const Cells sandwich = board_.same_as(board_.down(2), others_) & ~edges_.upright;
        // A diagonal within one group is not a near miss.
        const Cells apart = ~(edges_.across | edges_.across.down());
        note(kDiagonalOther, (((rising & others_) | (falling & others_.down())) & apart).count());
        note(kDiagonalKept, (((rising & kept_) | (falling & kept_.down())) & apart).count());
        note(kSandwich, sandwich.count());
        const Cells near =
            rising | falling.up() | (rising.up() | falling).outward() | sandwich | sandwich.up(2);
        note(kLoneFar, (lone_ & ~near).count());
        note(kFarAndLow, (lone_ & ~near & Cells::rows(0b1111)).count());
    }

    template <typename Note>
    void partners(Note note, const Cells& grounded) const {
        Cells beside = Cells::rows(0);
        Cells above = beside;
        Cells company = beside;
        Cells joinable = beside;
        Cells just_above = beside;
        Cells below = beside;
        Cells skips = beside;
        const Cells can_fall = ~(grounded.up() | Cells::rows(1));
        int columns = 0;
        int runs = 0;
        const auto add_kind = [&](int kind) {
            if (kind == kKeptKind && keeping_) return;
            const Cells like = board_.of_kind(kind);
            const Cells reach = like.and_below();
            const Cells from_sides = reach.inward() | reach.outward();
            beside = beside | (like & from_sides);
            above = above | (like & reach.down());
            company = company | (like & (from_sides | (like & reach.down())).whole_columns());
            const Cells sides = like.inward() | like.outward();
            just_above = just_above | (like & (sides.down() | sides.down(2)));
            below = below | (like & can_fall & (sides.up() | sides.up(2) | sides.up(3)));
            skips = skips | (like & (reach.inward().inward() | reach.outward().outward()));
            // Carries run up from each fruit as far as the next kept one.
            const Cells over = ((like.up() & others_) + others_) ^ others_;
            const Cells with_one_below = like & (over | like.up());
            joinable = joinable | with_one_below | (like & below_within(with_one_below).down());
            columns += like.column_count();
            runs += on_floor(reach & ~reach.inward());
        };
        if constexpr (kFitsARegister<Cells>) {
#pragma GCC unroll 9
            for (int kind = 1; kind < 1 << Planes; ++kind) {
                if (kind > kinds_) break;
                add_kind(kind);
            }
        } else {
            for (int kind = 1; kind <= kinds_; ++kind) add_kind(kind);
        }
        const Cells unreached = lone_ & ~beside & ~above;
        const Cells hermits = lone_ & ~company;
        const Cells walls = (under_kept_ | ~edges_.occupied.whole_columns()).whole_columns();
        note(kNoneBeside, (lone_ & ~beside).count());
        note(kNoneAbove, (lone_ & ~above).count());
        note(kUnreached, unreached.count());
        note(kStuck, (unreached & (grounded.up() | Cells::rows(1))).count());
        note(kHermit, hermits.count());
        note(kWalledHermit, (hermits & ~((~walls).inward() | (~walls).outward())).count());
        note(kPartedInColumn, (lone_ & ~joinable).count());
        note(kPartedAndNoneBeside, (lone_ & ~joinable & ~beside).count());
        note(kLoneSkipsColumn, (lone_ & skips).count());
        note(kPartnerJustAbove, (lone_ & just_above).count());
        note(kPartnerBelow, (lone_ & below).count());
        note(kHopeless, (lone_ & ~joinable & ~beside & ~below).count());
        note(kKindColumns, columns);
        note(kKindRuns, runs);
    }

    const Bitboard<Cells, Planes>& board_;
    const Edges<Cells>& edges_;
    int kinds_;
    bool keeping_;
    Cells kept_;
    Cells others_;
    Cells paired_;
    /// Marks the fruit that has no like neighbour, leaving out the kept kind.
    Cells lone_;
    Cells under_kept_;
};

template <typename Cells, int Planes>
ShapeValues shape_of(const Bitboard<Cells, Planes>& board, const Edges<Cells>& edges, int kinds,
                     bool keeping) {
    ShapeValues values{};
    const auto note = [&](Feature feature, int value) { values[feature - kFirstOfShape] = value; };
    const Shape shape(board, edges, kinds, keeping);
    shape.pieces(note);
    shape.prospects(note);
    if constexpr (kLooksAhead<Cells>) look_ahead(board, edges, kinds, keeping, note);
    return values;
}

}  // namespace
}  // namespace fruitdrop::solver
