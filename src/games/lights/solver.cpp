#include <algorithm>

#include "games/lights/lights.hpp"

namespace fruitdrop::lights {
namespace {

/// An opening holds the presses in the bottom row, and in the next too if edges wrap, at 16 bits a row.
using Opening = std::uint32_t;

struct Chase {
    Position pressed;
    /// The low bits are the lights left on in the top row, and the high bits those in the bottom row.
    std::uint32_t left_on = 0;
};

/// An opening decides all the other presses, since only the next row can put out what a row leaves on.
Chase chase(Position position, Opening opening) {
    const int opening_rows = position.wraps ? 2 : 1;
    Position pressed{position.size};
    for (int y = 0; y < position.size.height; ++y) {
        pressed.rows.begin()[y] = y < opening_rows ? static_cast<std::uint16_t>(opening >> (kLongestSide * y))
                                                   : position.rows.begin()[y - 1];
        press_row(position, y, pressed.rows.begin()[y]);
    }
    return {pressed, position.rows.begin()[position.size.height - 1] |
                         static_cast<std::uint32_t>(position.rows.front()) << kLongestSide};
}

/// Finds every opening that puts all the lights out. The lights left on are linear in the opening, so
/// Gaussian elimination finds them.
std::vector<Opening> winning_openings(const Position& position) {
    struct Sum {
        std::uint32_t left_on = 0;
        Opening opening = 0;
    };
    std::vector<Sum> basis;
    const auto reduced = [&](Sum sum) {
        for (const Sum& other : basis) {
            if ((sum.left_on ^ other.left_on) < sum.left_on)
                sum = {sum.left_on ^ other.left_on, sum.opening ^ other.opening};
        }
        return sum;
    };
    std::vector<Opening> openings{0};
    for (int bit = 0; bit < (position.wraps ? 2 : 1) * kLongestSide; ++bit) {
        if (bit % kLongestSide >= position.size.width) continue;
        const Opening press = Opening{1} << bit;
        const Sum sum =
            reduced({chase({.size = position.size, .wraps = position.wraps}, press).left_on, press});
        if (sum.left_on != 0) {
            basis.push_back(sum);
            continue;
        }
        // These presses change nothing, so any solution may have them or not.
        for (std::size_t index = openings.size(); index-- > 0;)
            openings.push_back(openings[index] ^ sum.opening);
    }
    const Sum one = reduced({chase(position, 0).left_on});
    if (one.left_on != 0) return {};
    for (Opening& opening : openings) opening ^= one.opening;
    std::ranges::sort(openings);
    return openings;
}

}  // namespace

std::optional<std::vector<Cell>> solve(const Position& position) {
    const auto [width, height] = position.size;
    std::optional<Position> best;
    for (const Opening opening : winning_openings(position)) {
        const Position pressed = chase(position, opening).pressed;
        if (!best || pressed.lit_count() < best->lit_count()) best = pressed;
    }
    if (!best) return std::nullopt;
    std::vector<Cell> presses;
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            if (best->is_on({x, y})) presses.push_back({x, y});
        }
    }
    return presses;
}

}  // namespace fruitdrop::lights
