#include "games/lights/lights.hpp"

#include <bit>

#include "core/random.hpp"

namespace fruitdrop::lights {
namespace {

constexpr int kSmallestDealt = 3;

/// The fewest presses of a deal, by its side and level. No 4x4 needs more than 7, nor any 5x5 more than 15.
constexpr std::array<std::array<int, 3>, 8> kPars{
    {{2, 4, 6}, {3, 5, 7}, {4, 8, 12}, {6, 12, 18}, {8, 16, 24}, {10, 20, 32}, {11, 22, 31}, {14, 30, 50}}};

/// Makes a press in row `y` for each bit of `columns`.
void press_row(Position& position, int y, unsigned columns) {
    const unsigned on_board = (1U << static_cast<unsigned>(position.size.width)) - 1;
    const auto flip = [&](int row, unsigned lights) {
        if (row >= 0 && row < position.size.height)
            position.rows.begin()[row] ^= static_cast<std::uint16_t>(lights & on_board);
    };
    flip(y - 1, columns);
    flip(y, columns ^ (columns << 1U) ^ (columns >> 1U));
    flip(y + 1, columns);
}

}  // namespace

int Position::lit_count() const {
    int count = 0;
    for (const std::uint16_t row : rows) count += std::popcount(row);
    return count;
}

// The presses in one row decide all the rest, since only the next row can put out what they leave on.
std::optional<std::vector<Cell>> solve(const Position& position) {
    const auto [width, height] = position.size;
    std::optional<Position> best;
    for (unsigned first = 0; first < 1U << static_cast<unsigned>(width); ++first) {
        Position chased = position;
        Position pressed{position.size};
        for (int y = 0; y < height; ++y) {
            pressed.rows.begin()[y] = y == 0 ? static_cast<std::uint16_t>(first) : chased.rows.begin()[y - 1];
            press_row(chased, y, pressed.rows.begin()[y]);
        }
        if (chased.rows.begin()[height - 1] == 0 && (!best || pressed.lit_count() < best->lit_count()))
            best = pressed;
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
    static const std::vector<Option> options{sides_option(kSmallestDealt, 10, 5),
                                             {"level", {"easy", "medium", "hard"}, "medium"}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    const int side = side_named(variant.at(0));
    const int par = kPars.begin()[side - kSmallestDealt].at(options().at(1).index_of(variant.at(1)));
    std::vector<Cell> cells(static_cast<std::size_t>(side * side));
    for (int index = 0; Cell & cell : cells) {
        cell = {index % side, index / side};
        ++index;
    }
    // On some sizes a set of presses can be undone by fewer, which would make the deal too easy.
    for (Random random(seed);;) {
        random.shuffle(cells);
        Position position{{side, side}};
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
