#include "games/fruitdrop/groups.hpp"

#include <algorithm>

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

Kind commonest_kind(const Board& board) {
    const KindCounts counts = board.counts();
    return static_cast<Kind>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
}

}  // namespace fruitdrop
