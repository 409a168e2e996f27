// What the search weighs when it compares two positions with the same number of fruit left.
// One kind is "kept" for a huge last move; the "others" have to be cleared from around it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fruitdrop::solver {

enum Feature : std::size_t {
    // The first features need only the counts. kPoints counts the kept kind as if it were taken whole.
    kPoints,
    /// A kind's worth is what it would score as one group.
    kKeptWorth,
    kOtherWorth,
    /// These count the kinds that are down to one fruit, down to two or three, and not yet gone.
    kSingleKinds,
    kScarceKinds,
    kKindsLeft,

    // The next features come from shared edges. Cells less edges plus blocks is the number of pieces.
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
    /// Buried fruit is other fruit with kept fruit somewhere above it.
    kBuried,
    kColumns,
    kKeptColumns,

    // The next features measure what could still be brought together.
    kLoneOnFloor,
    kLoneAtEdge,
    kLoneBuried,
    kLoneOnKept,
    /// Diagonals and sandwiches are near misses: like fruit that one fall would bring together.
    kDiagonalOther,
    kDiagonalKept,
    kSandwich,
    /// Counts the lone fruit that is part of no diagonal or sandwich.
    kLoneFar,
    /// Counts the kept fruit that has nothing but kept fruit under it.
    kKeptGrounded,
    /// Counts the places where a column with kept fruit meets one without.
    kKeptSplits,
    /// Counts the pairs of neighbouring columns whose kept fruit touches.
    kKeptLinks,
    kRoughness,
    /// These count lone fruit with none of its kind that could fall beside it, onto it, or either.
    kNoneBeside,
    kNoneAbove,
    kUnreached,
    /// Counts the unreached fruit that cannot fall either.
    kStuck,
    /// A hermit is the only one of its kind in three columns. It is walled if they cannot close.
    kHermit,
    kWalledHermit,
    /// These count, over the other kinds, the columns that hold the kind and the runs of such columns.
    kKindColumns,
    kKindRuns,
    /// Quiet fruit is lone and has no group under or beside it, so no move disturbs it soon.
    kLoneQuiet,
    kLoneAboveGroup,
    /// Lone fruit is parted if kept fruit lies between it and every like one in its column.
    kPartedInColumn,
    kPartedAndNoneBeside,
    kFarAndLow,
    /// These say where the other fruit lies, which lets the search work through the board in an order.
    kOthersLow,
    kOthersNear,
    kOthersNotFar,
    kLoneNear,
    /// These count groups of exactly two, and lone fruit with a like one two columns away.
    kUprightPairs,
    kAcrossPairs,
    kLoneSkipsColumn,
    /// These count lone fruit with a like one in the next column, a little higher or within a fall.
    kPartnerJustAbove,
    kPartnerBelow,
    /// Counts the lone fruit that is parted in its column and can meet no partner beside it.
    kHopeless,
    kLoneUnderGroup,

    // The next features look ahead. kGroupsWorth is what the groups of other fruit would score now.
    kGroupsWorth,
    /// The kAfter features measure the board that taking all the kept fruit would leave.
    kAfterWorth,
    kAfterLone,
    kAfterAcross,
    kAfterUpright,
    kAfterHermit,
    kAfterRuns,
    /// The kSwept features measure the board that taking every group of other fruit would leave.
    kSweptLone,
    kSweptAcross,
    kSweptUpright,
    kSweptKeptPieces,
    /// Counts the columns whose kept fruit touches none in the next column.
    kSweptKeptBreaks,
    kSweptUnreached,
    /// Gives what the groups of kept fruit would score as they stand.
    kKeptGroupsWorth,
    /// The kSwept features come again here, measured after a second sweep.
    kTwiceSwept,
    kLastTwiceSwept = kTwiceSwept + kSweptUnreached - kSweptLone,

    // The last features come from the network, if it is asked. The first two of them are in points.
    kForeseenKeptLoss,
    kForeseenPoints,
    kForeseenLeftovers,

    kFeatureCount
};

/// kForeseenLeftovers is a fixed-point number in which this value stands for 1.
inline constexpr int kLeftoversUnit = 128;

/// The weights make a point worth about this much in a rating.
inline constexpr int kRatingAPoint = 400;

using ShapeValues = std::array<int, kFeatureCount - kFirstOfShape>;
using Weights = std::array<int, kFeatureCount>;

}  // namespace fruitdrop::solver
