#include "games/lights/lights.hpp"

#include <bit>

#include "core/random.hpp"

namespace fruitdrop::lights {
namespace {

constexpr int kSmallestDealt = 3;

/// Gives a deal's par by its side and level. No 4x4 needs more than 7 presses, nor any 5x5 more than 15.
constexpr std::array<std::array<int, 3>, 8> kPars{
    {{2, 4, 6}, {3, 5, 7}, {4, 8, 12}, {6, 12, 18}, {8, 16, 24}, {10, 20, 32}, {11, 22, 31}, {14, 30, 50}}};

/// Gives a deal's par where the edges wrap round. No such 3x3 needs more than 3 presses.
constexpr std::array<std::array<int, 3>, 8> kWrappedPars{
    {{1, 2, 3}, {3, 6, 9}, {3, 5, 7}, {5, 8, 11}, {8, 16, 24}, {10, 20, 32}, {11, 22, 31}, {12, 20, 28}}};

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

Position with_wrapped_edges(Position position) {
    // A narrower board would flip a light twice, and a larger one can have millions of solutions to compare.
    constexpr int kNarrowest = 3;
    constexpr int kWidest = 10;
    const auto [shorter, longer] = std::minmax(position.size.width, position.size.height);
    if (shorter < kNarrowest || longer > kWidest)
        throw InputError(tr("a side must be from {} to {}", kNarrowest, kWidest));
    position.wraps = true;
    return position;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{
        sides_option(kSmallestDealt, 10, 5),
        {"level", {"easy", "medium", "hard"}, "medium"},
        {.key = "edges", .values = {"plain", kWrap}, .usual = "plain", .is_switch = true}};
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
