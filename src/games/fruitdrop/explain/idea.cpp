#include "games/fruitdrop/explain/idea.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {
namespace {

std::vector<Group> clusters_of_kind(const FruitPosition& position, Kind kind) {
    std::vector<Group> clusters = clusters_of(position);
    std::erase_if(clusters, [&](const Group& cluster) { return position.board.at(cluster.front()) != kind; });
    return clusters;
}

/// Finds the short runs of other fruit, in a column or a row, whose removal would join the most fruit.
Group fruit_between(const Board& board, const std::vector<Group>& clusters) {
    constexpr std::size_t kMostRuns = 4;
    constexpr std::size_t kLongestRun = 3;
    std::map<Cell, const Group*> cluster_at;
    for (const Group& cluster : clusters) {
        for (const Cell cell : cluster) cluster_at[cell] = &cluster;
    }
    std::multimap<double, std::pair<std::set<const Group*>, Group>, std::greater<>> runs;
    for (const auto& [from, cluster] : cluster_at) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
            Group run;
            Cell cell{from.x + step.x, from.y + step.y};
            for (; !cluster_at.contains(cell) && board.at(cell) != kEmpty && run.size() < kLongestRun;
                 cell = {cell.x + step.x, cell.y + step.y})
                run.push_back(cell);
            if (!cluster_at.contains(cell) || cluster_at.at(cell) == cluster) continue;
            // A gap in a column closes by itself, and one in a row does not.
            const double worth = (1.0 + step.y) *
                                 static_cast<double>(cluster->size() * cluster_at.at(cell)->size()) /
                                 static_cast<double>(run.size());
            runs.insert({worth, {{cluster, cluster_at.at(cell)}, run}});
        }
    }
    std::set<std::set<const Group*>> joined;
    std::set<Cell> between;
    for (const auto& [worth, run] : runs) {
        if (joined.size() < kMostRuns && joined.insert(run.first).second)
            between.insert(run.second.begin(), run.second.end());
    }
    return {between.begin(), between.end()};
}

/// Lists what stands under the wanted cells, apart from their like.
Group things_under(const FruitPosition& position, const Group& wanted) {
    std::set<Cell> under;
    for (const Cell cell : wanted) {
        for (Cell below{cell.x, 0}; below.y < cell.y; ++below.y) {
            if (!position.at(below).is_empty() && std::ranges::count(wanted, below) == 0) under.insert(below);
        }
    }
    return {under.begin(), under.end()};
}

Idea idea_of(Idea::Type type, const FruitPosition& position, Kind kind) {
    const Board& board = position.board;
    const std::vector<Group> clusters = clusters_of_kind(position, kind);
    Idea idea{type, kind, static_cast<int>(clusters.size()), cells_of(board, kind)};
    if (type == Idea::Type::Keep || type == Idea::Type::Gather)
        idea.in_the_way = fruit_between(board, clusters);
    if (type == Idea::Type::Lower) {
        idea.in_the_way = things_under(position, idea.lit);
        idea.count = static_cast<int>(idea.in_the_way.size());
    }
    if (type == Idea::Type::LookAt)
        idea.count = static_cast<int>(std::ranges::count(
            moves_of(position), kind, [&](const Group& move) { return board.at(move.front()); }));
    return idea;
}

/// Gives the idea behind a move whose first reason is about a hedgehog, a crate or ice.
std::vector<Idea> piece_ideas(const FruitPosition& position, const Reason& reason) {
    if (reason.type == Reason::Type::BringsHome || reason.type == Reason::Type::LowersHedgehog)
        return {{.type = Idea::Type::Rescue,
                 .lit = reason.named,
                 .in_the_way = things_under(position, reason.named)}};
    if (reason.type == Reason::Type::Smashes || reason.type == Reason::Type::Thaws)
        return {{.type = Idea::Type::Strike, .lit = reason.named}};
    return {};
}

/// The ideas about one kind would speak of a group that, without its rainbow, may be a single fruit.
std::optional<Idea> rainbow_idea(const FruitPosition& position, Cell move) {
    Group rainbows = move_at(position, move);
    std::erase_if(rainbows, [&](Cell cell) { return position.at(cell).piece != Piece::Rainbow; });
    return rainbows.empty() ? std::nullopt
                            : std::optional(Idea{.type = Idea::Type::Rainbow, .lit = rainbows});
}

}  // namespace

std::vector<Idea> ideas_for(const FruitPosition& position, Cell move, const LineAhead& ahead,
                            const Reason& reason) {
    const Board& board = position.board;
    if (board.at(move) == kEmpty)
        return {{.type = Idea::Type::Burst, .lit = position.cells_with(Piece::Pod)}};
    std::vector<Idea> ideas = piece_ideas(position, reason);
    if (const std::optional<Idea> idea = rainbow_idea(position, move)) ideas.push_back(*idea);
    const auto add_if_scattered = [&](Idea::Type type, Kind kind) {
        if (Idea idea = idea_of(type, position, kind); idea.count > (type == Idea::Type::Lower ? 0 : 1))
            ideas.push_back(std::move(idea));
    };
    for (const Goal& goal : ahead.goals) {
        if (goal.names_a_kind())
            add_if_scattered(goal.type == Goal::Type::Drop ? Idea::Type::Lower : Idea::Type::Gather,
                             static_cast<Kind>(goal.amount));
    }
    if (ahead.largest.size >= kWorthKeeping && ahead.largest.kind != kEmpty) {
        const Removal taken{static_cast<int>(move_at(position, move).size()), board.at(move)};
        if (taken.kind == ahead.largest.kind && taken.size >= ahead.largest.size) {
            ideas.push_back(idea_of(Idea::Type::Ripe, position, taken.kind));
        } else if (Idea keep = idea_of(Idea::Type::Keep, position, ahead.largest.kind); keep.count > 1) {
            keep.taken = taken.kind;
            keep.gathered = reason.brings_together() ? reason.kind : kEmpty;
            // The move's group is ringed too, so that the idea leads the player to the move.
            if (keep.gathered == keep.kind && taken.kind != keep.kind)
                std::ranges::copy(move_at(position, move), std::back_inserter(keep.in_the_way));
            ideas.push_back(std::move(keep));
        }
    }
    ideas.push_back(idea_of(Idea::Type::LookAt, position, board.at(move)));
    return ideas;
}

}  // namespace fruitdrop
