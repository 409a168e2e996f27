#include "games/fruitdrop/explain/changes.hpp"

#include <algorithm>
#include <map>

#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {

Payoff Changes::count_of(Payoff::Type type, Piece piece) const {
    return {type, kEmpty, start.count(piece), played.position().count(piece)};
}

Payoff Changes::removal(Kind kind) const {
    const auto count = [&](const FruitPosition& position) {
        return kind == kEmpty ? position.fruit_left() : position.board.counts().at(kind);
    };
    return {Payoff::Type::Removes, kind, count(start), count(played.position())};
}

Payoff Changes::points() const {
    return {Payoff::Type::Scores, kEmpty, start.points, played.position().points};
}

std::optional<Payoff> Changes::breakage(Payoff::Type type, Piece piece) const {
    Payoff payoff = count_of(type, piece);
    for (const Cell cell : start.cells_with(piece)) {
        const std::optional<Cell> place = played.place_of(cell);
        if (!place || played.position().at(*place).piece != piece) payoff.broken.push_back(cell);
    }
    return payoff.broken.empty() ? std::nullopt : std::optional(payoff);
}

/// A sum of several things' rows matches nothing on the board, so only the longest drop is counted.
std::optional<Payoff> Changes::lowering(Kind kind, const Group& things) const {
    Payoff payoff{Payoff::Type::Lowers, kind};
    for (const Cell cell : things) {
        const Cell place = played.place_of(cell).value_or(cell);
        if (cell.y - place.y > payoff.before - payoff.after)
            payoff = {Payoff::Type::Lowers, kind, cell.y, place.y, {{cell, place}}};
    }
    return payoff.arrivals.empty() ? std::nullopt : std::optional(payoff);
}

std::optional<Payoff> Changes::rescue() const {
    if (played.walked_off().empty()) return lowering(kEmpty, start.cells_with(Piece::Hedgehog));
    Payoff payoff = count_of(Payoff::Type::BringsHome, Piece::Hedgehog);
    payoff.arrivals = played.walked_off();
    return payoff;
}

std::optional<Payoff> Changes::toward(const Goal& goal) const {
    const Kind kind = goal.names_a_kind() ? static_cast<Kind>(goal.amount) : kEmpty;
    const Payoff removed = removal(kind);
    switch (goal.type) {
        case Goal::Type::Rescue: return rescue();
        case Goal::Type::Smash: return breakage(Payoff::Type::Smashes, Piece::Crate);
        case Goal::Type::Thaw: return breakage(Payoff::Type::Thaws, Piece::Ice);
        case Goal::Type::Drop: return lowering(kind, cells_of(start.board, kind));
        case Goal::Type::Harvest:
            return removed.after < removed.before ? std::optional(removed) : std::nullopt;
        case Goal::Type::Clear: return removed.after == 0 ? std::optional(removed) : std::nullopt;
        case Goal::Type::Score:
        case Goal::Type::BigGroup: break;
    }
    return std::nullopt;
}

std::optional<Payoff> Changes::new_pod() const {
    Group cells = played.position().cells_with(Piece::Pod);
    for (const Cell cell : start.cells_with(Piece::Pod)) std::erase(cells, played.place_of(cell));
    if (cells.empty()) return std::nullopt;
    Payoff payoff = pods();
    payoff.new_pod = cells.front();
    return payoff;
}

std::vector<Payoff> Changes::joins() const {
    std::map<Cell, Cell> origins;
    for (int x = 0; x < start.board.width(); ++x) {
        for (int y = 0; y < start.board.height(); ++y) {
            if (start.at({x, y}).is_empty()) continue;
            if (const std::optional<Cell> place = played.place_of({x, y})) origins[*place] = {x, y};
        }
    }
    // A wild fruit is in several groups, so it speaks for none of them.
    std::map<Cell, int> sizes;
    for (const Group& group : moves_of(start)) {
        for (const Cell cell : group)
            sizes[cell] = start.board.at(cell) == kEmpty ? 1 : static_cast<int>(group.size());
    }
    std::vector<Payoff> found;
    for (const Group& group : moves_of(played.position())) {
        Payoff payoff{Payoff::Type::Joins, played.position().board.at(group.front()), 1,
                      static_cast<int>(group.size())};
        if (payoff.kind == kEmpty) continue;
        for (const Cell cell : group) {
            payoff.arrivals.push_back({origins.at(cell), cell});
            payoff.before = std::max(payoff.before, sizes[origins.at(cell)]);
        }
        if (payoff.after > payoff.before) found.push_back(std::move(payoff));
    }
    return found;
}

}  // namespace fruitdrop
