#include "games/fruitdrop/generator/outline.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/join.hpp"
#include "base/keyed_text.hpp"
#include "base/values.hpp"
#include "engine/command.hpp"
#include "engine/measure.hpp"
#include "games/fruitdrop/formats/game_source.hpp"

namespace fruitdrop {
namespace {

GoalOutline read_goal_outline(std::string text) {
    GoalOutline outline;
    if (const std::size_t limit = text.find(" in ?"); limit != std::string::npos) {
        const std::string spare(trim(text.substr(limit), " in?+"));
        outline.spare_moves = spare.empty() ? 0 : number_between(0, 9)(spare);
        text.resize(limit);
    }
    outline.has_open_amount = has_any(text, "?");
    outline.goal = read_goal(replace_all(text, "?", "2"));
    return outline;
}

Piece read_piece_name(std::string_view name) {
    const auto rule = std::ranges::find(kPieceRules, name, &PieceRule::name);
    if (rule == kPieceRules.end()) throw InputError(fmt::format("{} is not a piece", in_quotes(name)));
    return rule->piece;
}

}  // namespace

Outline read_outline(std::string_view text, std::size_t number) {
    static constexpr std::array kKeys{KeyRule{"goal", kMostStars},
                                      KeyRule{"kinds"},
                                      KeyRule{"fewest"},
                                      KeyRule{"most"},
                                      KeyRule{"ease"},
                                      KeyRule{"clumps"},
                                      KeyRule{"needs"},
                                      KeyRule{"tries"},
                                      KeyRule{"seed"},
                                      KeyRule{"scatter"}};
    KeyedText keys(kKeys);
    std::string level;
    std::vector<std::vector<std::string>> boards;
    for (int last_row = -1; const Line& line : content_lines(text)) {
        if (keys.take(line)) continue;
        if (!key_of(line.text).empty()) {
            level += line.text + "\n";
            continue;
        }
        if (std::exchange(last_row, line.number) + 1 != line.number) boards.emplace_back();
        boards.back().push_back(line.text);
    }
    if (boards.empty()) throw InputError("an outline needs a board");
    const std::vector<std::string>& rows = boards[number % boards.size()];
    level += replace_all(join(rows, "\n"), "?", "1");
    Outline outline{.game = read_game(level),
                    .fewest_moves = keys.read("fewest", number_between(1, 99)).value_or(3),
                    .most_moves = keys.read("most", number_between(1, 99)).value_or(12),
                    .ease = keys.read("ease", number_between(0, 100)).value_or(25),
                    .clumps = keys.read("clumps", number_between(0, 90)).value_or(30),
                    .needs = keys.joined("needs").text,
                    .tries = keys.read("tries", number_between(1, 100'000)).value_or(150),
                    .seed = keys.read("seed", read_seed).value_or(1)};
    for (int y = static_cast<int>(rows.size()); const std::string& row : rows) {
        --y;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row.begin()[x] == '?') outline.open_cells.push_back({x, y});
        }
    }
    const std::string kinds = keys.has("kinds") ? keys.joined("kinds").text : "1 2 3 4";
    for (const std::string_view kind : words(kinds))
        outline.kinds.push_back(static_cast<Kind>(number_between(1, kMostKinds)(kind)));
    for (const Line& line : keys.values("scatter"))
        std::ranges::transform(words(line.text), std::back_inserter(outline.scattered), read_piece_name);
    for (const Line& line : keys.values("goal"))
        outline.goals.push_back(on_line(line.number, [&] { return read_goal_outline(line.text); }));
    if (outline.goals.size() != kMostStars || outline.kinds.empty())
        throw InputError("an outline needs three goals, and at least one kind");
    return outline;
}

Outline with_pieces_scattered(Outline outline, Random& random) {
    constexpr int kLowestForWalker = 3;
    FruitPosition start = outline.game.start();
    for (const Piece piece : std::exchange(outline.scattered, {})) {
        Group cells = outline.open_cells;
        std::erase_if(cells, [&](Cell cell) {
            return start.at(cell).piece != Piece::None ||
                   (rule_of(piece).walks_off && cell.y < kLowestForWalker);
        });
        if (cells.empty()) throw InputError("the outline has no room for its scattered pieces");
        const Cell cell = cells.begin()[random.between(0, static_cast<int>(cells.size()) - 1)];
        // Ice covers a fruit, and so its cell stays open.
        start.put({cell, piece == Piece::Ice ? start.board.at(cell) : kEmpty, piece});
        if (piece != Piece::Ice) std::erase(outline.open_cells, cell);
    }
    FruitGame game(outline.game.rules(), outline.game.style(), start);
    game.set_level_info(outline.game.level_info());
    outline.game = std::move(game);
    return outline;
}

FruitGame refilled(FruitPosition start, const Outline& outline, int chance, Random& random) {
    for (const Cell cell : outline.open_cells) {
        if (random.between(0, 99) >= chance) continue;
        Kind kind = outline.kinds.begin()[random.between(0, static_cast<int>(outline.kinds.size()) - 1)];
        // The cells come in reading order, so those to the left and above have their fruit already.
        const Kind beside =
            start.board.at(random.between(0, 1) == 0 ? Cell{cell.x - 1, cell.y} : Cell{cell.x, cell.y + 1});
        if (random.between(0, 99) < outline.clumps && std::ranges::count(outline.kinds, beside) > 0)
            kind = beside;
        start.board.set(cell, kind);
    }
    return {outline.game.rules(), outline.game.style(), start};
}

}  // namespace fruitdrop
