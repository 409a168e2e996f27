#include "games/fruitdrop/rules/groups.hpp"

#include <algorithm>
#include <cstdlib>

#include "pieces/play.hpp"

namespace fruitdrop {

namespace {

enum class LoneFruit { Skipped, Listed };

std::vector<Group> find_clusters(const Board& board, LoneFruit lone) {
    std::vector<Group> clusters;
    Board rest = board;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = rest.at({x, y});
            // Matching neighbours to the left and below were visited earlier, so only two sides are checked.
            const bool is_lone = rest.at({x + 1, y}) != kind && rest.at({x, y + 1}) != kind;
            if (kind == kEmpty || (is_lone && lone == LoneFruit::Skipped)) continue;
            for (const Cell cell : clusters.emplace_back(find_group(rest, {x, y}))) rest.set(cell, kEmpty);
        }
    }
    return clusters;
}

}  // namespace

std::vector<Group> groups_of(const Board& board) {
    return find_clusters(board, LoneFruit::Skipped);
}

std::vector<Group> moves_of(const FruitPosition& position) {
    if (position.is_plain()) return groups_of(position.board);
    std::vector<Group> moves;
    Board listed(position.board.size());
    for (int x = 0; x < listed.width(); ++x) {
        for (int y = 0; y < listed.height(); ++y) {
            Group move = listed.at({x, y}) == kEmpty ? move_at(position, {x, y}) : Group{};
            for (const Cell cell : move) listed.set(cell, 1);
            if (!move.empty()) moves.push_back(std::move(move));
        }
    }
    return moves;
}

std::vector<Group> clusters_of(const FruitPosition& position) {
    Board loose = position.board;
    const Group iced = position.cells_with(Piece::Ice);
    for (const Cell cell : iced) loose.set(cell, kEmpty);
    std::vector<Group> clusters = find_clusters(loose, LoneFruit::Listed);
    for (const Cell cell : iced) clusters.push_back({cell});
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
