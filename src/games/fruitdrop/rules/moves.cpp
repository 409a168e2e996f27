#include "games/fruitdrop/rules/moves.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kMoveSeparators = " \t\r\n,;";

std::string why_illegal(const FruitGame& game, std::optional<Cell> cell) {
    const Board& board = game.board();
    if (!cell) return tr("not a cell name such as a1");
    if (!board.contains(*cell)) return tr("off the {}x{} board", board.width(), board.height());
    const Thing thing = game.position().at(*cell);
    if (thing.is_empty()) return tr("the cell is empty");
    if (thing.piece != Piece::None)
        return tr("the {} there is no move; choose an ordinary fruit or a pod", rule_of(thing.piece).name);
    return tr("the fruit has no like neighbour");
}

}  // namespace

bool is_move_list(std::string_view text) {
    const auto names = words(text, kMoveSeparators);
    return !names.empty() &&
           std::ranges::all_of(names, [](auto name) { return find_cell(name).has_value(); });
}

void play_moves(FruitGame& game, std::string_view list) {
    for (const std::string_view name : words(list, kMoveSeparators)) {
        const std::optional<Cell> cell = find_cell(name);
        if (cell && game.play(*cell)) continue;
        throw InputError(tr("move {}, {}, is illegal: {}", game.moves().size() + 1, in_quotes(name),
                            why_illegal(game, cell)));
    }
}

void play_lines(FruitGame& game, std::span<const Line> lines) {
    for (const Line& line : lines) on_line(line.number, [&] { play_moves(game, line.text); });
}

}  // namespace fruitdrop
