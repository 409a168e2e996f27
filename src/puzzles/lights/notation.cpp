#include <algorithm>

#include "formats/moves.hpp"
#include "puzzles/lights/lights.hpp"

namespace fruitdrop::lights {
namespace {

Position read_rows(const std::vector<Line>& lines) {
    if (lines.empty()) throw InputError(tr("there is no grid"));
    Position position;
    for (const Line& line : lines) {
        std::string cells = line.text;
        std::erase_if(cells, [](char c) { return has_any(" \t,;", {&c, 1}); });
        const auto width = static_cast<int>(cells.size());
        if (const std::size_t stray = cells.find_first_not_of("01."); stray != std::string::npos)
            throw InputError(line.number,
                             tr("a light is 1, 0 or a dot, not {}", in_quotes(cells.substr(stray))));
        if (width == 0 || width > kLongestSide || position.size.height == kLongestSide)
            throw InputError(line.number, tr("a side must be from {} to {}", 1, kLongestSide));
        if (position.size.height > 0 && width != position.size.width)
            throw InputError(line.number,
                             tr("this row has {} cells, and should have {}", width, position.size.width));

        std::shift_right(position.rows.begin(), position.rows.end(), 1);
        position.rows.front() = 0;
        for (int x = 0; x < width; ++x)
            position.rows.front() |= static_cast<std::uint16_t>((cells.begin()[x] == '1' ? 1 : 0) << x);
        position.size = {width, position.size.height + 1};
    }
    return position;
}

Position playable(const Position& position) {
    if (position.lit_count() == 0) throw InputError(tr("this board is already solved"));
    if (!solve(position)) throw InputError(tr("this board cannot be solved"));
    return position;
}

}  // namespace

Position read_grid(std::string_view text) {
    return read_rows(content_lines(text));
}

Opened<Position> Puzzle::open(std::string_view text, const Wish& /*wish*/) {
    const Position start = playable(read_grid(text));
    return {{.variant = {fmt::format("{}x{}", start.size.width, start.size.height), kOwn}}, start};
}

std::string Puzzle::write_start(const Position& position) {
    std::string text;
    for (int y = position.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < position.size.width; ++x) text += position.is_on({x, y}) ? '1' : '0';
        if (y > 0) text += '/';
    }
    return text;
}

Position Puzzle::read_start(std::string_view text) {
    return playable(naming(tr("the grid"), [&] { return read_grid(replace_all(text, "/", "\n")); }));
}

std::string Puzzle::write_move(Cell press) {
    return cell_name(press);
}

std::optional<Cell> Puzzle::read_move(std::string_view word) {
    return find_cell(word);
}

}  // namespace fruitdrop::lights
