#include "games/fruitdrop/groups.hpp"

#include <algorithm>
#include <cstdlib>

namespace fruitdrop {

std::vector<Group> groups_of(const Board& board) {
    std::vector<Group> groups;
    Board rest = board;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = rest.at({x, y});
            // Like neighbours to the left and below have been taken already.
            if (kind == kEmpty || (rest.at({x + 1, y}) != kind && rest.at({x, y + 1}) != kind)) continue;
            for (const Cell cell : groups.emplace_back(find_group(rest, {x, y}))) rest.set(cell, kEmpty);
        }
    }
    return groups;
}

std::vector<Group> clusters_of(const Board& board) {
    std::vector<Group> clusters;
    Board rest = board;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            if (rest.at({x, y}) == kEmpty) continue;
            for (const Cell cell : clusters.emplace_back(find_group(rest, {x, y}))) rest.set(cell, kEmpty);
        }
    }
    return clusters;
}

Group cells_of(const Board& board, Kind kind) {
    Group cells;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            if (board.at({x, y}) == kind) cells.push_back({x, y});
        }
    }
    return cells;
}

int distance_between(const Group& first, const Group& second) {
    int least = 2 * kLongestSide;
    for (const Cell from : first) {
        for (const Cell to : second)
            least = std::min(least, std::abs(from.x - to.x) + std::abs(from.y - to.y));
    }
    return least;
}

Kind commonest_kind(const Board& board) {
    const KindCounts counts = board.counts();
    return static_cast<Kind>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
}

}  // namespace fruitdrop
