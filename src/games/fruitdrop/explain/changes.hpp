// What some moves have changed for the better, each change as a payoff that does not yet list its moves.
#pragma once

#include "games/fruitdrop/explain/payoff.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {

/// Compares the position `start` with what `played` has made of it.
struct Changes {
    const FruitPosition& start;
    const TrackedPlay& played;

    /// Returns what has visibly come nearer to `goal`. Points and the size of a group do not count here.
    [[nodiscard]] std::optional<Payoff> toward(const Goal& goal) const;
    /// Lists the groups that are larger than any group that their fruit began in.
    [[nodiscard]] std::vector<Payoff> joins() const;
    [[nodiscard]] std::optional<Payoff> new_pod() const;
    /// With kEmpty, this counts the fruit of every kind.
    [[nodiscard]] Payoff removal(Kind kind) const;
    [[nodiscard]] Payoff points() const;
    [[nodiscard]] Payoff pods() const { return count_of(Payoff::Type::Pods, Piece::Pod); }

private:
    [[nodiscard]] Payoff count_of(Payoff::Type type, Piece piece) const;
    [[nodiscard]] std::optional<Payoff> breakage(Payoff::Type type, Piece piece) const;
    [[nodiscard]] std::optional<Payoff> lowering(Kind kind, const Group& things) const;
    [[nodiscard]] std::optional<Payoff> rescue() const;
};

}  // namespace fruitdrop
