#include "games/fruitdrop/moves.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

constexpr int kLetters = 26;
constexpr std::string_view kMoveSeparators = " \t\r\n,;";

std::string why_illegal(const Game& game, std::optional<Cell> cell) {
    const Board& board = game.board();
    if (!cell) return tr("not a cell name such as a1");
    if (!board.contains(*cell)) return tr("off the {}x{} board", board.width(), board.height());
    if (board.at(*cell) == kEmpty) return tr("the cell is empty");
    return tr("the fruit has no like neighbour");
}

}  // namespace

std::string cell_name(Cell cell) {
    std::string letters;
    for (int column = cell.x + 1; column > 0; column = (column - 1) / kLetters) {
        letters.insert(letters.begin(), static_cast<char>('a' + (column - 1) % kLetters));
    }
    return letters + std::to_string(cell.y + 1);
}

std::vector<std::string> cell_names(std::span<const Cell> cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), cell_name);
    return names;
}

std::optional<Cell> find_cell(std::string_view name) {
    constexpr std::size_t kMostLetters = 2;
    const auto letter_count =
        static_cast<std::size_t>(std::ranges::find_if_not(name, is_letter) - name.begin());
    const auto row = to_number<std::uint16_t>(name.substr(letter_count));
    if (letter_count == 0 || letter_count > kMostLetters || !row) return std::nullopt;

    int column = 0;
    for (const char letter : name.substr(0, letter_count))
        column = column * kLetters + to_lower(letter) - 'a' + 1;
    return Cell{column - 1, *row - 1};
}

bool is_move_list(std::string_view text) {
    const auto names = words(text, kMoveSeparators);
    return !names.empty() &&
           std::ranges::all_of(names, [](auto name) { return find_cell(name).has_value(); });
}

void play_moves(Game& game, std::string_view list) {
    for (const std::string_view name : words(list, kMoveSeparators)) {
        const std::optional<Cell> cell = find_cell(name);
        if (cell && game.play(*cell)) continue;
        throw InputError(tr("move {}, {}, is illegal: {}", game.moves().size() + 1, in_quotes(name),
                            why_illegal(game, cell)));
    }
}

}  // namespace fruitdrop
