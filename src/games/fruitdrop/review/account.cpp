#include "games/fruitdrop/review/account.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {
namespace {

/// One move of a line. Its fruit is named by the cells in which it began the game.
struct TracedPop {
    Removal removal{};
    int points = 0;
    Group origins{};
};

struct TracedLine {
    std::vector<TracedPop> pops;
    Outcome outcome;

    TracedLine(const FruitGame& game, std::span<const Cell> line) {
        TrackedPlay tracked(game.rule_set(), game.start());
        for (const Cell move : line) {
            const Struck struck = strike_at(tracked.position(), game.rules(), move).value();
            pops.push_back({struck.removal(), struck.points, tracked.play(move)});
        }
        outcome = fruitdrop::outcome(tracked.position(), game.rules(), game.style());
    }

    /// Returns the first of the largest groups of `kind`, or an empty one if the line takes none.
    [[nodiscard]] TracedPop largest_of(Kind kind) const {
        TracedPop largest{.removal = {.kind = kind}};
        for (const TracedPop& pop : pops) {
            if (pop.removal.kind == kind && pop.removal.size > largest.removal.size) largest = pop;
        }
        return largest;
    }

    [[nodiscard]] int points_from(Kind kind) const {
        int points = 0;
        for (const TracedPop& pop : pops) points += pop.removal.kind == kind ? pop.points : 0;
        return points;
    }
};

Group places_after(const FruitGame& game, std::size_t moves, Group origins) {
    TrackedPlay tracked(game.rule_set(), game.start());
    for (std::size_t move = 0; move < moves; ++move) tracked.play(game.moves()[move]);
    for (Cell& cell : origins) cell = tracked.place_of(cell).value();
    return origins;
}

/// The strays are shown just before the player first took any fruit of either big group.
GapPart strays_part(const FruitGame& game, const TracedLine& own, const TracedPop& big) {
    const Kind kind = big.removal.kind;
    const TracedPop largest = own.largest_of(kind);
    const Group& joined = largest.origins;
    const auto is_joined = [&](Cell cell) { return std::ranges::count(joined, cell) > 0; };
    Group strays = big.origins;
    std::erase_if(strays, [&](Cell cell) { return is_joined(cell) || game.start().board.at(cell) != kind; });

    const auto first = std::ranges::find_if(own.pops, [&](const TracedPop& pop) {
        return std::ranges::any_of(
            pop.origins, [&](Cell cell) { return is_joined(cell) || std::ranges::count(strays, cell) > 0; });
    });
    const auto moves = static_cast<std::size_t>(first - own.pops.begin());
    return {.cause = GapPart::Cause::Strays,
            .big = big.removal,
            .own = largest.removal,
            .moves = moves,
            .fruit = places_after(game, moves, strays),
            .joined = places_after(game, moves, joined)};
}

/// Lists the fruit that `better` takes in a larger group than `own` does, but for the kinds in `told`.
Group fruit_in_larger_groups(const TracedLine& own, const TracedLine& better, std::span<const Kind> told) {
    std::map<Cell, int> own_size;
    for (const TracedPop& pop : own.pops) {
        for (const Cell cell : pop.origins) own_size[cell] = pop.removal.size;
    }
    Group fruit;
    for (const TracedPop& pop : better.pops) {
        if (std::ranges::count(told, pop.removal.kind) > 0) continue;
        std::ranges::copy_if(pop.origins, std::back_inserter(fruit),
                             [&](Cell cell) { return own_size[cell] < pop.removal.size; });
    }
    return fruit;
}

GapPart leftovers_part(const FruitGame& game, const Outcome& own, const Outcome& better) {
    GapPart part{.cause = GapPart::Cause::Leftovers,
                 .points = (better.score - better.points) - (own.score - own.points),
                 .moves = game.move_count()};
    for (int x = 0; x < game.board().width(); ++x) {
        for (int y = 0; y < game.board().height(); ++y) {
            const Thing thing = game.position().at({x, y});
            if (thing.kind != kEmpty || thing.is_loose_fruit()) part.fruit.push_back(thing.cell);
        }
    }
    return part;
}

bool explains_a_loss(const GapPart& part) {
    return kind_kept_for(part.big) && part.points > 0 && !part.fruit.empty() && part.own.size < part.big.size;
}

/// Compares the points that two lines take from the kinds that they gather in large groups.
struct BigGroups {
    const FruitGame& game;
    const TracedLine& own;
    const TracedLine& better;

    [[nodiscard]] int loss_on(Kind kind) const { return better.points_from(kind) - own.points_from(kind); }

    [[nodiscard]] GapPart part_for(Kind kind) const {
        GapPart part = strays_part(game, own, better.largest_of(kind));
        part.points = loss_on(kind);
        return part;
    }

    /// A player whose largest group is of another kind, and over half the size of `kept`, chose that kind.
    [[nodiscard]] GapPart main_part(Removal kept) const {
        const Removal largest = game.largest_group();
        if (largest.kind == kept.kind || largest.kind == kEmpty || largest.size >= kept.size ||
            2 * largest.size <= kept.size)
            return part_for(kept.kind);
        return {.cause = GapPart::Cause::OtherKind,
                .points = loss_on(kept.kind) + loss_on(largest.kind),
                .big = kept,
                .own = largest,
                .fruit = better.largest_of(kept.kind).origins};
    }

    /// Lists the part for `kept`, and for one more kind if that costs over `least` points.
    [[nodiscard]] std::vector<GapPart> parts(Removal kept, int least) const {
        if (!kind_kept_for(kept)) return {};
        const GapPart main = main_part(kept);
        GapPart second{.points = least};
        for (Kind kind = 1; kind <= kMostKinds; ++kind) {
            if (kind == main.big.kind || kind == main.own.kind || loss_on(kind) <= second.points) continue;
            if (GapPart part = part_for(kind); explains_a_loss(part)) second = std::move(part);
        }
        std::vector found{main, second};
        std::erase_if(found, std::not_fn(explains_a_loss));
        return found;
    }
};

}  // namespace

Account account_for(const FruitGame& game, const Evaluation& better) {
    constexpr int kPartsWorthNaming = 6;
    const TracedLine own(game, game.moves());
    const TracedLine line(game, better.line);
    Account account{.score = own.outcome.score, .best = line.outcome.score};
    if (account.best == account.score) return account;

    GapPart leftovers = leftovers_part(game, own.outcome, line.outcome);
    int untold = line.outcome.points - own.outcome.points;
    if (pays_for_size(game.rules())) {
        account.parts = BigGroups{game, own, line}.parts(better.largest,
                                                         (account.best - account.score) / kPartsWorthNaming);
    } else {
        leftovers.points += std::exchange(untold, 0);
    }
    std::vector<Kind> told;
    for (const GapPart& part : account.parts) {
        untold -= part.points;
        told.insert(told.end(), {part.big.kind, part.own.kind});
    }
    account.parts.push_back({.cause = GapPart::Cause::OtherGroups,
                             .points = untold,
                             .fruit = fruit_in_larger_groups(own, line, told)});
    account.parts.push_back(std::move(leftovers));
    std::erase_if(account.parts, [](const GapPart& part) { return part.points == 0; });
    std::ranges::stable_sort(account.parts, std::greater(), &GapPart::points);
    return account;
}

}  // namespace fruitdrop
