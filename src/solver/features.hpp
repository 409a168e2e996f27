// What the search weighs when it compares two positions with the same number of fruit left.
// One kind is "kept" for a huge last move; the "others" have to be cleared from around it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fruitdrop::solver {

enum Feature : std::size_t {
    // From the counts alone.
    /// Counting the kept kind as if it had been taken whole.
    kPoints,
    /// What each kind would score as one group.
    kKeptWorth,
    kOtherWorth,
    /// Kinds that are down to one fruit, to two or three, and that have any left.
    kSingleKinds,
    kScarceKinds,
    kKindsLeft,

    // From shared edges. Cells less edges plus blocks is the number of separate pieces.
    kFirstOfShape,
    kLoneOther = kFirstOfShape,
    kLoneKept,
    kAcrossOther,
    kAcrossKept,
    kUprightOther,
    kUprightKept,
    kBlockOther,
    kBlockKept,
    /// Lone fruit in the lowest rows has the fewest ways to meet a partner.
    kLoneLow,
    /// Others with kept fruit somewhere above them.
    kBuried,
    kColumns,
    kKeptColumns,

    // From what could still be brought together.
    kLoneOnFloor,
    kLoneAtEdge,
    kLoneBuried,
    kLoneOnKept,
    /// Like fruit that one fall would bring together.
    kDiagonalOther,
    kDiagonalKept,
    kSandwich,
    /// Lone fruit with no such near miss.
    kLoneFar,
    /// Kept fruit that has nothing but kept fruit under it.
    kKeptGrounded,
    /// Places where a column with kept fruit meets one without.
    kKeptSplits,
    /// Neighbouring columns whose kept fruit touches.
    kKeptLinks,
    kRoughness,
    /// Lone fruit with none of its kind that could fall beside it, or onto it, or either.
    kNoneBeside,
    kNoneAbove,
    kUnreached,
    /// Unreached, and unable to fall.
    kStuck,
    /// The only one of its kind in three columns; and where those columns cannot close.
    kHermit,
    kWalledHermit,
    /// Summed over the other kinds: the columns that hold one, and the runs of such columns.
    kKindColumns,
    kKindRuns,
    /// Lone fruit that touches no group, so that no move disturbs it soon.
    kLoneQuiet,
    kLoneAboveGroup,
    /// Lone fruit that kept fruit parts from every like one in its column; and with none beside it either.
    kPartedInColumn,
    kPartedAndNoneBeside,
    kFarAndLow,
    /// Where the others are. These let the search work through the board in an order.
    kOthersLow,
    kOthersNear,
    kOthersNotFar,
    kLoneNear,
    /// Pairs of other fruit that are a whole group; and lone fruit with a like one two columns away.
    kUprightPairs,
    kAcrossPairs,
    kLoneSkipsColumn,
    /// Lone fruit whose partner beside it is only a little higher, or lower with room for it to fall.
    kPartnerJustAbove,
    kPartnerBelow,
    /// Unreached, with no partner below either.
    kHopeless,
    kLoneUnderGroup,

    // From looking ahead.
    /// What the groups of other fruit would score as they stand.
    kGroupsWorth,
    /// Of the board that taking all the kept fruit would leave.
    kAfterWorth,
    kAfterLone,
    kAfterAcross,
    kAfterUpright,
    kAfterHermit,
    kAfterRuns,
    /// Of the board that taking every group of other fruit at once would leave.
    kSweptLone,
    kSweptAcross,
    kSweptUpright,
    kSweptKeptPieces,
    /// Columns whose kept fruit touches none in the next.
    kSweptKeptBreaks,
    kSweptUnreached,
    /// What the groups of kept fruit would score as they stand.
    kKeptGroupsWorth,
    /// The swept features again, after a second sweep.
    kTwiceSwept,
    kLastTwiceSwept = kTwiceSwept + kSweptUnreached - kSweptLone,

    // From the network, where it is asked. The first two are in points.
    kForeseenKeptLoss,
    kForeseenPoints,
    kForeseenLeftovers,

    kFeatureCount
};

/// kForeseenLeftovers is in parts of this.
inline constexpr int kLeftoversUnit = 128;

/// Beside the network, the other features have about one part in this many of the say.
inline constexpr int kPartsWithNetwork = 3;

using ShapeValues = std::array<int, kFeatureCount - kFirstOfShape>;
using Weights = std::array<int, kFeatureCount>;

}  // namespace fruitdrop::solver
