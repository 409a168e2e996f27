#include "games/lights/lights.hpp"

#include <bit>

#include "core/random.hpp"

namespace fruitdrop::lights {
namespace {

constexpr int kSmallestDealt = 3;

/// The fewest presses of a deal, by its side and level. No 4x4 needs more than 7, nor any 5x5 more than 15.
constexpr std::array<std::array<int, 3>, 8> kPars{
    {{2, 4, 6}, {3, 5, 7}, {4, 8, 12}, {6, 12, 18}, {8, 16, 24}, {10, 20, 32}, {11, 22, 31}, {14, 30, 50}}};

/// The same where the edges wrap round. No such 3x3 needs more than 3.
constexpr std::array<std::array<int, 3>, 8> kWrappedPars{
    {{1, 2, 3}, {3, 6, 9}, {3, 5, 7}, {5, 8, 11}, {8, 16, 24}, {10, 20, 32}, {11, 22, 31}, {12, 20, 28}}};

/// Makes a press in row `y` for each bit of `columns`.
void press_row(Position& position, int y, unsigned columns) {
    const auto last = static_cast<unsigned>(position.size.width - 1);
    const auto flip = [&](int row, unsigned lights) {
        const int count = position.size.height;
        if (position.wraps || (row >= 0 && row < count))
            position.rows.begin()[(row + count) % count] ^=
                static_cast<std::uint16_t>(lights & ((2U << last) - 1));
    };
    flip(y - 1, columns);
    flip(y, columns ^ (columns << 1U) ^ (columns >> 1U));
    if (position.wraps) flip(y, (columns >> last) ^ (columns << last));
    flip(y + 1, columns);
}

/// The presses in the bottom row, and where the edges wrap in the next one too, at 16 bits a row.
using Opening = std::uint32_t;

struct Chase {
    Position pressed;
    /// The lights that are left on in the top row, and then in the bottom one.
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

/// Every opening that puts all the lights out. What is left on is linear in the opening, so this is Gaussian
/// elimination.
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

int Position::lit_count() const {
    int count = 0;
    for (const std::uint16_t row : rows) count += std::popcount(row);
    return count;
}

int Position::steps_between(Cell one, Cell other) const {
    const auto along = [&](int apart, int length) { return wraps ? std::min(apart, length - apart) : apart; };
    return along(std::abs(one.x - other.x), size.width) + along(std::abs(one.y - other.y), size.height);
}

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

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{
        sides_option(kSmallestDealt, 10, 5),
        {"level", {"easy", "medium", "hard"}, "medium"},
        {.key = "edges", .values = {"plain", kWrap}, .usual = "plain", .added_later = true}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    const int side = side_named(variant.at(0));
    const bool wraps = variant.back() == kWrap;
    const int par = (wraps ? kWrappedPars : kPars)
                        .begin()[side - kSmallestDealt]
                        .at(options().at(1).index_of(variant.at(1)));
    std::vector<Cell> cells(static_cast<std::size_t>(side * side));
    for (int index = 0; Cell & cell : cells) {
        cell = {index % side, index / side};
        ++index;
    }
    // On some sizes a set of presses can be undone by fewer, which would make the deal too easy.
    for (Random random(seed);;) {
        random.shuffle(cells);
        Position position{.size = {side, side}, .wraps = wraps};
        for (const Cell cell : std::span(cells).first(static_cast<std::size_t>(par)))
            press_row(position, cell.y, 1U << static_cast<unsigned>(cell.x));
        if (std::ssize(solve(position).value()) == par) return position;
    }
}

std::optional<Position> Rules::after(const Position& position, Cell press) {
    if (!position.contains(press)) return std::nullopt;
    Position next = position;
    press_row(next, press.y, 1U << static_cast<unsigned>(press.x));
    ++next.presses;
    return next;
}

}  // namespace fruitdrop::lights
