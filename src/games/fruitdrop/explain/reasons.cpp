#include "games/fruitdrop/explain/reasons.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>

#include "games/fruitdrop/explain/piece_reasons.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {
namespace {

using ReasonType = Reason::Type;

int size_of(const Group& group) {
    return static_cast<int>(group.size());
}

Group both(Group first, const Group& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A move, and what it does to the clusters that it leaves on the board.
class MoveEffect {
public:
    MoveEffect(const FruitRules& rules, const FruitPosition& position, Cell move)
        : before(position), after(rules, position), taken(after.play(move)), clusters(clusters_of(before)) {
        // A burst may take only a part of a cluster, which then counts as gone.
        const auto is_gone = [&](Cell cell) { return !after.place_of(cell); };
        std::erase_if(clusters, [&](const Group& cluster) { return std::ranges::any_of(cluster, is_gone); });
        std::ranges::stable_sort(clusters, std::greater(), size_of);
        for (int number = 0; const Group& cluster : clusters_of(after.position())) {
            for (const Cell cell : cluster) number_after_[cell] = number;
            ++number;
        }
    }

    /// Returns the number of the cluster that holds `cluster` after the move, or nullopt if it is split.
    [[nodiscard]] std::optional<int> home_of(const Group& cluster) const {
        const int home = number_after_.at(*after.place_of(cluster.front()));
        const auto is_home = [&](Cell cell) { return number_after_.at(*after.place_of(cell)) == home; };
        return std::ranges::all_of(cluster, is_home) ? std::optional(home) : std::nullopt;
    }

    /// Returns the cells, before the move, of the fruit that ends up in the cluster numbered `home`.
    [[nodiscard]] std::vector<Group> sources_of(int home) const {
        std::vector<Group> sources;
        for (Group cluster : clusters) {
            std::erase_if(cluster,
                          [&](Cell cell) { return number_after_.at(*after.place_of(cell)) != home; });
            if (!cluster.empty()) sources.push_back(std::move(cluster));
        }
        return sources;
    }

    [[nodiscard]] Group moved(Group cluster) const {
        for (Cell& cell : cluster) cell = *after.place_of(cell);
        return cluster;
    }

    [[nodiscard]] std::vector<int> emptied_columns() const {
        std::vector<int> columns;
        for (int x = 0; x < before.board.width(); ++x) {
            bool was_used = false;
            // A move that earns a pod may leave it in this column, so none is claimed to close.
            bool is_used = before.group_for_pod > 0 && std::ssize(taken) >= before.group_for_pod;
            for (int y = 0; y < before.board.height(); ++y) {
                if (before.at({x, y}).is_empty()) continue;
                was_used = true;
                is_used |= after.place_of({x, y}).has_value();
            }
            if (was_used && !is_used) columns.push_back(x);
        }
        return columns;
    }

    [[nodiscard]] Kind kind_of(const Group& cluster) const { return before.board.at(cluster.front()); }

    const FruitPosition& before;
    TrackedPlay after;
    Group taken;
    /// The clusters are sorted with the largest first.
    std::vector<Group> clusters;

private:
    std::map<Cell, int> number_after_;
};

Reason meeting_of(const MoveEffect& effect, const Group& larger, const Group& smaller) {
    Reason reason{ReasonType::Joins, effect.kind_of(larger), size_of(larger), both(larger, smaller),
                  size_of(smaller)};
    const auto lies_between = [&](int column) {
        const auto is_left = [&](Cell cell) { return cell.x < column; };
        return is_left(larger.front()) != is_left(smaller.front());
    };
    if (std::ranges::any_of(effect.emptied_columns(), lies_between)) {
        reason.type = ReasonType::ClosesColumn;
    } else if (smaller.size() == 1) {
        reason.type = ReasonType::GivesPartner;
    } else if (distance_between(effect.taken, larger) == 1 && distance_between(effect.taken, smaller) == 1) {
        reason.type = ReasonType::TakesBetween;
    }
    return reason;
}

/// Lists the clusters that the move joins, with those of the kind `kept` first, and then the larger.
std::vector<Reason> meetings(const MoveEffect& effect, Kind kept) {
    std::map<int, std::vector<const Group*>> by_home;
    for (const Group& cluster : effect.clusters) {
        if (const std::optional<int> home = effect.home_of(cluster)) by_home[*home].push_back(&cluster);
    }
    std::vector<Reason> found;
    for (const auto& [home, met] : by_home) {
        if (met.size() < 2) continue;
        const std::vector<Group> sources = effect.sources_of(home);
        const Group all = std::accumulate(sources.begin(), sources.end(), Group{}, both);
        found.push_back(sources.size() == 2 ? meeting_of(effect, *met[0], *met[1])
                                            : Reason{.type = ReasonType::JoinsSeveral,
                                                     .kind = effect.kind_of(all),
                                                     .size = size_of(all),
                                                     .named = all,
                                                     .clusters = static_cast<int>(sources.size())});
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Reason& reason) {
        return std::pair(reason.kind == kept, reason.named.size());
    });
    return found;
}

std::optional<Reason> nearing(const MoveEffect& effect, Kind kept) {
    constexpr int kNear = 4;
    const Group* largest = nullptr;
    for (const Group& cluster : effect.clusters) {
        if (effect.kind_of(cluster) != kept || cluster.size() < kSmallestGroup || !effect.home_of(cluster))
            continue;
        if (largest == nullptr) largest = &cluster;
        const int distance = distance_between(effect.moved(*largest), effect.moved(cluster));
        if (effect.home_of(cluster) != effect.home_of(*largest) && distance <= kNear &&
            distance < distance_between(*largest, cluster))
            return Reason{ReasonType::BringsNearer, kept, size_of(*largest), both(*largest, cluster),
                          size_of(cluster)};
    }
    return std::nullopt;
}

std::optional<Reason> lowering(const MoveEffect& effect, std::span<const Goal> goals) {
    for (const Goal& goal : goals) {
        if (goal.type != Goal::Type::Drop) continue;
        Group lowered;
        for (const Group& cluster : effect.clusters) {
            if (effect.kind_of(cluster) != goal.amount) continue;
            std::ranges::copy_if(cluster, std::back_inserter(lowered),
                                 [&](Cell cell) { return effect.after.place_of(cell)->y < cell.y; });
        }
        if (!lowered.empty())
            return Reason{ReasonType::Lowers, effect.kind_of(lowered), size_of(lowered), lowered};
    }
    return std::nullopt;
}

std::optional<Reason> rescue(const FruitRules& rules, const FruitPosition& position, const MoveEffect& effect,
                             Cell next_move) {
    const auto next = std::ranges::find_if(effect.clusters, [&](const Group& cluster) {
        return cluster.size() >= kSmallestGroup && std::ranges::count(effect.moved(cluster), next_move) > 0;
    });
    if (next == effect.clusters.end()) return std::nullopt;
    TrackedPlay swapped(rules, position);
    swapped.play(next->front());
    const auto alone = std::ranges::count_if(effect.taken, [&](Cell cell) {
        return find_group(swapped.position().board, *swapped.place_of(cell)).size() == 1;
    });
    if (alone == 0) return std::nullopt;
    return Reason{ReasonType::Rescues, effect.kind_of(effect.taken), static_cast<int>(alone), *next};
}

const Group* largest_parted(const MoveEffect& effect) {
    const auto parted =
        std::ranges::find_if(effect.clusters, [&](const Group& cluster) { return !effect.home_of(cluster); });
    return parted != effect.clusters.end() ? &*parted : nullptr;
}

}  // namespace

std::vector<Reason> reasons_for(const FruitRules& rules, const FruitPosition& position, Cell move,
                                const LineAhead& ahead) {
    const MoveEffect effect(rules, position, move);
    const FruitPosition& after = effect.after.position();
    const Kind kind = effect.kind_of(effect.taken);
    const int size = size_of(effect.taken);
    const Kind kept = kind_kept_for(ahead.largest).value_or(kEmpty);

    std::vector<Reason> reasons =
        piece_reasons(position, strike_at(position, rules.rules, move).value(), effect.after);
    if (kind == kEmpty) return reasons;
    const auto add = [&](const std::optional<Reason>& reason) {
        if (reason) reasons.push_back(*reason);
    };
    if (after.fruit_left() == 0) add(Reason{ReasonType::Clears, kind, size});
    if (kind == kept && size >= ahead.largest.size)
        add(Reason{
            .type = ReasonType::Harvests, .kind = kind, .size = size, .points = rules.rules.points(size)});
    add(lowering(effect, ahead.goals));
    const std::vector<Reason> met = meetings(effect, kept);
    const auto others = std::ranges::find_if(met, [&](const Reason& reason) { return reason.kind != kept; });
    reasons.insert(reasons.end(), met.begin(), others);

    add(nearing(effect, kept));
    reasons.insert(reasons.end(), others, met.end());
    if (after.board.counts().at(kind) == 0) add(Reason{ReasonType::TakesLast, kind, size});
    if (!ahead.later_moves.empty() && position.is_plain())
        add(rescue(rules, position, effect, ahead.later_moves.front()));
    if (largest_parted(effect) == nullptr) add(Reason{ReasonType::PartsNothing, kind, size});
    add(Reason{.type = ReasonType::Takes, .kind = kind, .size = size, .left = after.fruit_left()});
    return reasons;
}

}  // namespace fruitdrop
