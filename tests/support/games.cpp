#include "support/games.hpp"

#include "base/errors.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/rules/options.hpp"

namespace fruitdrop::test {
namespace {

template <typename Items>
auto pick(const Items& items, Random& random) {
    return items.begin()[random.between(0, static_cast<int>(items.size()) - 1)];
}

}  // namespace

FruitGame game_of(std::string_view grid, std::string_view rules, std::string_view style) {
    return read_game(grid, {read_rules(rules), read_style(style)});
}

Cell cell(std::string_view name) {
    return find_cell(name).value_or(Cell{-1, -1});
}

std::vector<Cell> legal_cells(const Board& board) {
    std::vector<Cell> cells;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = board.at({x, y});
            const bool paired = kind == board.at({x - 1, y}) || kind == board.at({x + 1, y}) ||
                                kind == board.at({x, y - 1}) || kind == board.at({x, y + 1});
            if (kind != kEmpty && paired) cells.push_back({x, y});
        }
    }
    return cells;
}

Cell random_move(const Board& board, Random& random) {
    return pick(legal_cells(board), random);
}

DealOptions random_options(Random& random) {
    const DealOptions options{
        pick(all_rules(), random), pick(all_styles(), random),  {random.between(2, 9), random.between(2, 9)},
        random.between(2, 5),      pick(all_methods(), random), random.next()};
    return can_deal(options) ? options : random_options(random);
}

FruitGame played_out(FruitGame game, Random& random) {
    while (!game.outcome().over) game.play(random_move(game.board(), random));
    return game;
}

std::string refusal(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace fruitdrop::test
