#include "games/fruitdrop/rules/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/moves.hpp"
#include "games/fruitdrop/rules/options.hpp"

namespace fruitdrop {
namespace {

constexpr std::array<std::string_view, 7> kKeys{"rules", "style", "seed", "fruits", "goal", "moves", "redo"};

/// The text after each key. A list of moves may run on over several lines.
using KeyTexts = std::map<std::string, std::vector<Line>>;

/// One game file, of perhaps several that were joined end to end.
struct Part {
    KeyTexts keys;
    /// For the importer, with the keys turned into comments.
    std::vector<Line> lines;
};

std::string key_of(std::string_view text) {
    return has_any(text, ":") ? to_lower(trim(text.substr(0, text.find(':')), kPadding)) : "";
}

/// The key that "rule: samegame" or "moves b2" was meant to have. Taken for a title, such a line would give
/// the wrong game in silence.
std::optional<std::string_view> mistyped_key(std::string_view text) {
    const std::string lowered = to_lower(text);
    const auto parts = words(lowered, " \t,;:=");
    if (parts.size() < 2) return std::nullopt;
    const auto* key =
        std::ranges::find_if(kKeys, [&](auto name) { return parts[0].starts_with(name.substr(0, 3)); });
    if (key == kKeys.end()) return std::nullopt;
    if (has_any(text, ":") && trim(key_of(text), "s") == trim(*key, "s")) return *key;
    const auto suits = [&](std::string_view value) {
        if (*key == "rules") return find_rules(value).has_value();
        if (*key == "style") return find_style(value).has_value();
        if (*key == "goal")
            return std::ranges::count(split("clear score group harvest drop", " "), parts[1]) > 0;
        return *key == "moves" || *key == "redo" ? is_move_list(value)
                                                 : to_number<std::uint64_t>(value).has_value();
    };
    return std::all_of(parts.begin() + 1, parts.end(), suits) ? std::optional(*key) : std::nullopt;
}

void refuse_unknown_key(const Line& line, bool is_first) {
    const std::string key = key_of(line.text);
    const std::optional<std::string_view> meant = mistyped_key(line.text);
    // The first line may be a title such as "Monday: hard", and any line one such as "Board 2: hard".
    if (!key.empty() && (meant || (!is_first && std::ranges::all_of(key, is_letter))))
        throw InputError(line.number,
                         tr("unknown key {}; choose from {}", in_quotes(key), join(kKeys, ", ")));
    if (meant)
        throw InputError(line.number,
                         tr("a key needs a colon after it: write {}", fmt::format("'{}:'", *meant)));
}

/// Every file that the game writes starts with its rules, so those start the next part when they come again.
std::vector<Part> cut_parts(std::span<const Line> lines) {
    std::vector<Part> parts(1);
    std::string last_key;
    bool is_first = true;
    bool has_board = false;
    for (const Line& line : lines) {
        const Line bare{line.number, bare_text(line.text)};
        const std::string key = key_of(bare.text);
        const bool is_key = std::ranges::count(kKeys, key) > 0;
        const bool runs_on = (last_key == "moves" || last_key == "redo") && is_move_list(bare.text);
        if (is_key) {
            if (parts.back().keys.contains(key)) {
                if (key != "rules" || !std::exchange(has_board, false))
                    throw InputError(line.number, tr("{} is given twice", in_quotes(key)));
                parts.emplace_back();
            }
            last_key = key;
        }
        if (is_key || runs_on) {
            parts.back().keys[last_key].push_back(
                {line.number, std::string(trim(bare.text.substr(bare.text.find(':') + 1), kPadding))});
        } else if (!is_blank(bare.text)) {
            refuse_unknown_key(bare, is_first);
            has_board = true;
        }
        parts.back().lines.push_back({line.number, (is_key || runs_on ? "# " : "") + line.text});
        is_first &= is_blank(bare.text);
    }
    return parts;
}

template <typename Value, typename Read>
Value read_setting(KeyTexts& settings, const char* key, const std::optional<Value>& flag, Value usual,
                   Read read) {
    if (flag) return *flag;
    if (settings[key].empty()) return usual;
    const Line& line = settings[key].front();
    return on_line(line.number, [&] { return read(line.text); });
}

void play_lines(FruitGame& game, const std::vector<Line>& lines) {
    for (const Line& line : lines) on_line(line.number, [&] { play_moves(game, line.text); });
}

int usual_kinds(const Board& board) {
    return std::max(1, board.highest_kind());
}

FruitGame game_on(const Block& rows, KeyTexts& settings, const Overrides& overrides) {
    const Rules rules = read_setting(settings, "rules", overrides.rules, all_rules().front(), read_rules);
    const Style style = read_setting(settings, "style", overrides.style, all_styles().front(), read_style);

    Position start{read_grid(rows, rules)};
    if (const auto unrest = find_unrest(start.board, rules, style)) {
        throw InputError(rows.rbegin()[unrest->cell.y].line, describe(*unrest, rules, style));
    }
    start.supply.seed = read_setting(settings, "seed", overrides.seed, std::uint64_t{0}, read_seed);
    start.supply.kinds = read_setting(settings, "fruits", overrides.kinds, usual_kinds(start.board),
                                      [](std::string_view text) { return read_kinds(text, 1); });

    FruitGame game(rules, style, start);
    game.set_goal(
        read_setting<std::optional<Goal>>(settings, "goal", std::nullopt, std::nullopt,
                                          [&](std::string_view text) { return read_goal_for(game, text); }));
    play_lines(game, settings["moves"]);
    const std::size_t standing = game.moves().size();
    play_lines(game, settings["redo"]);
    game.seek(standing);
    return game;
}

}  // namespace

Goal read_goal_for(const FruitGame& game, std::string_view text) {
    const Goal goal = read_goal(text);
    if (goal.names_a_kind() && game.start().board.counts().at(static_cast<std::size_t>(goal.amount)) == 0)
        throw InputError(tr("the goal names kind {}, and the board has none", goal.amount));
    return goal;
}

std::vector<FruitGame> read_game_file(std::span<const Line> lines, const Overrides& overrides,
                                      Boards wanted) {
    std::vector<FruitGame> games;
    for (Part& part : cut_parts(lines)) {
        const std::vector<Block> boards = import_grids(part.lines);
        if (wanted == Boards::One && games.size() + boards.size() > 1)
            throw second_board(boards[1 - games.size()]);
        if (boards.size() > 1 && part.keys.contains("moves"))
            throw InputError(part.keys["moves"].front().number,
                             tr("these moves could belong to any board; start each game with its rules"));
        for (const Block& rows : boards) games.push_back(game_on(rows, part.keys, overrides));
    }
    return games;
}

std::string write_game_file(const FruitGame& game) {
    const auto& [board, supply, points] = game.start();
    std::string text = fmt::format("rules: {}\nstyle: {}\n", game.rules().name, game.style().name);
    if (game.style().refills || supply.seed != 0) text += fmt::format("seed: {}\n", supply.seed);
    if (game.style().refills || supply.kinds != usual_kinds(board))
        text += fmt::format("fruits: {}\n", supply.kinds);
    if (const std::optional<Goal> goal = game.goal()) text += fmt::format("goal: {}\n", write_goal(*goal));
    text += fmt::format("\n{}\n", join(write_grid(board), "\n"));

    const auto list = [](const char* key, std::span<const Cell> moves) {
        return moves.empty() ? "" : fmt::format("{}: {}\n", key, join(cell_names(moves), " "));
    };
    const std::string moves = list("moves", game.moves()) + list("redo", game.undone_moves());
    return moves.empty() ? text : text + "\n" + moves;
}

}  // namespace fruitdrop
