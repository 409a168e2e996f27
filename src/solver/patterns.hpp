// Turns a board into what the network is shown. See simd/simd.hpp for the unnamed namespace.
// No pattern names a kind: each says only which fruit is like which, so the network serves any number of
// kinds.
#pragma once

#include "solver/bitboard.hpp"
#include "solver/kernel.hpp"
#include "solver/network.hpp"

namespace fruitdrop::solver {
namespace {

using Grid = Bits<std::uint16_t, kNetworkSide>;

inline std::uint8_t at_most(int most, int number) {
    return static_cast<std::uint8_t>(number < most ? number : most);
}

/// Counts, for each cell, how many of `cells` lie on one side of it, in a Gray code that saturates.
template <int Digits>
struct Tallies {
    Grid digits[static_cast<std::size_t>(Digits)] = {};

    template <typename Beyond>
    Tallies(const Grid& cells, Beyond beyond) {
        Grid passed = ~Grid::rows(0);
#pragma GCC unroll 7
        for (unsigned count = 1; count < 1U << Digits; ++count) {
            passed = beyond(cells & passed);
            digits[__builtin_ctz(count)] = digits[__builtin_ctz(count)] ^ passed;
        }
    }
};

inline Grid over(const Grid& cells) {
    return (~cells.under_lowest()).up();
}

inline Grid under(const Grid& cells) {
    return cells.and_below().down();
}

/// Returns a vector that has, in place of each column, the number of its set cells.
inline Grid count_by_column(const Grid& cells) {
    const Grid twos = (cells & Grid::rows(0x5555)) + (cells.down() & Grid::rows(0x5555));
    const Grid fours = (twos & Grid::rows(0x3333)) + (twos.down(2) & Grid::rows(0x3333));
    const Grid eights = (fours + fours.down(4)) & Grid::rows(0x0f0f);
    return (eights + eights.down(8)) & Grid::rows(0x1f);
}

/// Works out the board that is left once some fruit has gone all at once.
template <int Planes>
class Aftermath {
public:
    Aftermath(Bitboard<Grid, Planes> board, const Grid& gone)
        : gone_(gone),
          emptied_(gone.whole_columns() & ~(board.occupied() & ~gone).whole_columns()),
          edges_(settled(board, gone)) {}

    [[nodiscard]] const Edges<Grid>& edges() const { return edges_; }

    /// Returns where the fruit that is now in `cells` was before the fall.
    [[nodiscard]] Grid traced_back(Grid cells) const {
        for (Grid emptied = emptied_; emptied.any();) {
            const int column = emptied.first() / kNetworkSide;
            const Grid moved = Grid::columns_from(column);
            cells = (cells & ~moved) | (cells & moved).outward();
            emptied = emptied & Grid::columns_from(column + 1);
        }
        for (Grid gone = gone_; gone.any();) {
            const Grid stays = gone.under_lowest();
            cells = (cells & stays) | (cells & ~stays).up();
            gone = gone & (~stays).up();
        }
        return cells;
    }

private:
    static Bitboard<Grid, Planes> settled(Bitboard<Grid, Planes> board, const Grid& gone) {
        board.drop(gone);
        board.close(false);
        return board;
    }

    Grid gone_;
    Grid emptied_;
    Edges<Grid> edges_;
};

template <int Planes>
class PatternReader {
public:
    PatternReader(const Bitboard<Grid, Planes>& board, const Setup& setup, bool keeping, Patterns& patterns)
        : board_(board),
          setup_(setup),
          edges_(board),
          first_other_(keeping ? kKeptKind + 1 : 1),
          kept_(keeping ? board.of_kind(kKeptKind) : Grid::rows(0)),
          others_(edges_.occupied & ~kept_),
          movable_(edges_.paired() & others_),
          patterns_(patterns) {}

    void read() {
        read_kinds();
        read_groups();
        read_like_fruit();
        read_places();
        read_fates();
        read_columns();
    }

private:
    /// Fills a table in which each cell's byte has a bit from each plane, by an 8 x 8 bit transpose.
    void put(int table, const Grid (&given)[8]) {
        Grid planes[8];
        for (int i = 0; i < 8; ++i) planes[i] = given[i];
        const auto exchange = [&](int by, std::uint16_t mask) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                if ((i & by) != 0) continue;
                const Grid differs = (planes[i].down(by) ^ planes[i + by]) & Grid::rows(mask);
                planes[i] = planes[i] ^ differs.up(by);
                planes[i + by] = planes[i + by] ^ differs;
            }
        };
        exchange(4, 0x0f0f);
        exchange(2, 0x3333);
        exchange(1, 0x5555);
        std::memcpy(patterns_.cells[table], planes, sizeof planes);
    }

    /// Notes how common a kind is, and where the rest of it lies as seen from each of its fruit.
    void read_kind(const Grid& like, int count) {
        const int rank = count <= 6 ? count : at_most(15, count <= 18 ? 4 + (count + 2) / 3 : 8 + count / 7);
        for (int digit = 0; digit < 4; ++digit)
            commonness_[digit] =
                commonness_[digit] | (like & Grid::rows((rank >> digit & 1) != 0 ? 0xffff : 0));
        const Grid lower = under(like);
        const Grid higher = over(like);
        const Grid column = like.whole_columns();
        const auto note = [&](Grid& plane, const Grid& where) { plane = plane | (like & where); };
        note(far_above_[0], lower.outward().down(3));
        note(far_above_[1], lower.inward().down(3));
        note(far_above_[2], lower.down(3));
        note(far_below_[0], higher.outward().up(2));
        note(far_below_[1], higher.inward().up(2));
        note(far_below_[2], higher.up(2));
        note(two_away_[0], column.outward().outward());
        note(two_away_[1], column.inward().inward());
    }

    void read_kinds() {
        int counts[1 << Planes] = {};
        int single = 0;
        int scarce = 0;
        int present = 0;
        int second_count = 0;
        for (int kind = 1; kind <= setup_.kinds; ++kind) {
            const Grid like = board_.of_kind(kind);
            const int count = counts[kind] = like.count();
            read_kind(like, count);
            if (kind < first_other_) continue;
            single += count == 1 ? 1 : 0;
            scarce += count == 2 || count == 3 ? 1 : 0;
            present += count > 0 ? 1 : 0;
            if (count > second_count) second_count = count;
        }
        for (int kind = first_other_; kind <= setup_.kinds; ++kind) {
            if (counts[kind] == second_count) second_ = second_ | board_.of_kind(kind);
        }
        const int rules = setup_.clear_bonus > 0 ? 128 : 0;
        patterns_.of_board[0] = at_most(255, others_.count());
        patterns_.of_board[1] = static_cast<std::uint8_t>(rules + at_most(127, kept_.count()));
        patterns_.of_board[2] = static_cast<std::uint8_t>(rules + at_most(127, second_count));
        patterns_.of_board[3] = static_cast<std::uint8_t>(rules + 32 * at_most(3, single) +
                                                          8 * at_most(3, scarce) + at_most(7, present));
    }

    void read_groups() {
        Grid four = Grid::rows(0);
        Grid eight = four;
        Grid sixteen = four;
        int most_kept = 0;
        edges_.each_large_group(edges_.occupied, [&](const Grid& group, int size) {
            four = four | group;
            if (size >= 8) eight = eight | group;
            if (size >= 16) sixteen = sixteen | group;
            if (size <= most_kept || !(group & kept_).any()) return;
            most_kept = size;
            main_group_ = group;
        });
        patterns_.of_board[4] = at_most(255, kept_.count() - most_kept);
        put(0, {commonness_[0], commonness_[1], commonness_[2], commonness_[3], second_ | main_group_,
                four ^ sixteen, eight, edges_.paired()});
    }

    /// Notes where like fruit lies in the column on each side of a fruit, and in its own column.
    void read_like_fruit() {
        const auto level = [&](const Bitboard<Grid, Planes>& side, int rows) {
            const auto moved = [&](const Grid& plane) {
                return rows < 0 ? plane.up(-rows) : plane.down(rows);
            };
            return board_.same_as(side.each(moved), edges_.occupied);
        };
        const auto put_side = [&](int which, const Bitboard<Grid, Planes>& side) {
            put(1 + which, {far_below_[which], level(side, -2), level(side, -1), level(side, 0),
                            level(side, 1), level(side, 2), level(side, 3), far_above_[which]});
        };
        put_side(0, board_.each([](const Grid& plane) { return plane.outward(); }));
        put_side(1, board_.inward());
        read_reach();
        put(3, {far_below_[2], level(board_, -2), level(board_, -1), level(board_, 1), level(board_, 2),
                level(board_, 3), far_above_[2], meets_in_column_});
    }

    /// While the kept fruit stays, each other fruit can fall only to the number of kept ones under it. Two
    /// can meet only if the rows that they may come to overlap.
    void read_reach() {
        Grid stretches[kNetworkSide];
        int count = 0;
        for (Grid rest = edges_.occupied; (rest & others_).any(); ++count) {
            const Grid beyond = ~(rest & kept_).under_lowest();
            stretches[count] = rest & ~beyond;
            rest = rest & beyond.up();
        }
        for (int kind = first_other_; kind <= setup_.kinds; ++kind) {
            const Grid like = board_.of_kind(kind);
            Grid reach = Grid::rows(0);
            for (int floor = 0; floor < count; ++floor) {
                const Grid here = like & stretches[floor];
                const Grid lower = here.and_below();
                reach = reach | lower.down(floor).up(floor);
                meets_in_column_ = meets_in_column_ | (here & (here & lower.down()).whole_columns());
            }
            const Grid beside = reach.inward() | reach.outward();
            for (int floor = 0; floor < count; ++floor)
                meets_beside_ =
                    meets_beside_ | (like & stretches[floor] & ~beside.down(floor).up(floor).under_lowest());
        }
    }

    /// Notes how each fruit lies among the kept fruit, and among the fruit that can move.
    void read_places() {
        const Tallies<3> others_below(others_, over);
        const Tallies<3> kept_below(kept_, over);
        const Tallies<2> kept_above(kept_, under);
        put(4, {others_below.digits[0], others_below.digits[1], others_below.digits[2], kept_below.digits[0],
                kept_below.digits[1], kept_below.digits[2], kept_above.digits[0], kept_above.digits[1]});
        // Other tables show kept fruit its kept neighbours, so this one shows it lone fruit instead.
        const Grid lone = others_ & ~movable_;
        const auto near = [&](auto shift) { return (shift(kept_) & others_) | (shift(lone) & kept_); };
        put(5, {near([](const Grid& cells) { return cells.up(2); }),
                near([](const Grid& cells) { return cells.up(); }),
                near([](const Grid& cells) { return cells.down(); }),
                near([](const Grid& cells) { return cells.down(2); }),
                near([](const Grid& cells) { return cells.outward(); }),
                near([](const Grid& cells) { return cells.inward(); }), edges_.occupied.outward(),
                edges_.occupied.inward()});
        const Grid falls = over(movable_);
        put(6, {movable_.up(), movable_.down(), falls, movable_.outward(), falls.outward(), movable_.inward(),
                falls.inward(), edges_.occupied.down()});
    }

    /// Notes what becomes of each fruit if every group of other fruit goes at once, and then the groups that
    /// this makes. Also notes what becomes of it if the kept fruit goes first.
    void read_fates() {
        const auto paired_without = [&](const Grid& gone) {
            const Aftermath after(board_, gone);
            return after.traced_back(after.edges().paired());
        };
        const Grid second = paired_without(movable_) & others_;
        const Aftermath twice(board_, movable_ | second);
        const Grid third = twice.traced_back(twice.edges().paired()) & others_;
        Grid fates[4] = {second, third, second, second};
        if (kept_.any()) {
            const Grid freed = paired_without(kept_);
            const Edges<Grid>& last = twice.edges();
            Grid largest = Grid::rows(0);
            int most = 0;
            last.each_large_group(last.occupied, [&](const Grid& group, int size) {
                if (size <= most) return;
                most = size;
                largest = group;
            });
            fates[0] = fates[0] | (kept_ & twice.traced_back(last.across));
            fates[1] = fates[1] | (kept_ & twice.traced_back(last.across.outward()));
            fates[2] = freed | (kept_ & twice.traced_back(last.upright));
            fates[3] = paired_without(kept_ | freed) | (kept_ & twice.traced_back(largest));
        }
        put(7, {fates[0], fates[1], fates[2], fates[3], meets_beside_, two_away_[0], two_away_[1], movable_});
    }

    void read_columns() {
        patterns_.columns = edges_.occupied.column_count();
        int before = 0;
        const int total = kept_.count();
        const Grid heights = count_by_column(edges_.occupied);
        const Grid kept_counts = count_by_column(kept_);
        for (int x = 0; x < patterns_.columns; ++x) {
            const int height = heights.column(x);
            const int kept = kept_counts.column(x);
            const auto pair = [](int high, int low) {
                return static_cast<std::uint8_t>(16 * at_most(15, high) + at_most(15, low));
            };
            patterns_.heights[x] = static_cast<std::uint8_t>(height);
            patterns_.kept[x] = kept_.column(x);
            patterns_.of_column[x][0] = pair(height - kept, kept);
            patterns_.of_column[x][1] = pair(before, total - before - kept);
            patterns_.of_column[x][2] = pair(at_most(5, x), at_most(5, patterns_.columns - 1 - x));
            before += kept;
        }
    }

    const Bitboard<Grid, Planes>& board_;
    const Setup& setup_;
    Edges<Grid> edges_;
    int first_other_;
    Grid kept_;
    Grid others_;
    Grid movable_;
    Patterns& patterns_;

    Grid commonness_[4] = {};
    /// These mark like fruit beyond the rows shown one by one: inward, outward, and in the same column.
    Grid far_above_[3] = {};
    Grid far_below_[3] = {};
    Grid two_away_[2] = {};
    /// Marks the fruit of the commonest kind that is not kept.
    Grid second_ = {};
    /// Marks the largest group of kept fruit.
    Grid main_group_ = {};
    Grid meets_in_column_ = {};
    Grid meets_beside_ = {};
};

template <int Planes>
[[gnu::flatten, gnu::noinline]] void read_patterns(const Bitboard<Grid, Planes>& board, const Setup& setup,
                                                   bool keeping, Patterns& patterns) {
    PatternReader(board, setup, keeping, patterns).read();
}

}  // namespace
}  // namespace fruitdrop::solver
