#include "base/cell_names.hpp"
#include "games/lights/lights.hpp"

namespace fruitdrop::lights {
namespace {

Position playable(const Position& position) {
    if (position.lit_count() == 0) throw InputError(tr("this board is already solved"));
    if (!solve(position)) throw InputError(tr("this board cannot be solved"));
    return position;
}

}  // namespace

Opened<Position> Rules::open(std::string_view text, const OpenOptions& wanted) {
    const bool wraps = wanted.variant.back() == kWrap;
    const Position start = playable(wraps ? with_wrapped_edges(read_grid(text)) : read_grid(text));
    Variant variant{fmt::format("{}x{}", start.size.width, start.size.height), kOwn};
    if (wraps) variant.emplace_back(kWrap);
    return {{variant}, start};
}

std::string Rules::write_start(const Position& position) {
    std::string text = position.wraps ? std::string(kWrap) + " " : "";
    for (int y = position.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < position.size.width; ++x) text += position.is_on({x, y}) ? '1' : '0';
        if (y > 0) text += '/';
    }
    return text;
}

Position Rules::read_start(std::string_view text) {
    const bool wraps = to_lower(text).starts_with(kWrap);
    if (wraps) text.remove_prefix(std::string_view(kWrap).size());
    return playable(with_error_context(tr("the grid"), [&] {
        const Position grid = read_grid(replace_all(trim(text), "/", "\n"));
        return wraps ? with_wrapped_edges(grid) : grid;
    }));
}

std::string Rules::write_move(Cell press) {
    return cell_name(press);
}

std::optional<Cell> Rules::read_move(std::string_view word) {
    return find_cell(word);
}

}  // namespace fruitdrop::lights
