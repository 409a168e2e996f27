#include "games/fruitdrop/rules/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/keyed_text.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"
#include "engine/measure.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"
#include "games/fruitdrop/rules/moves.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/rules/piece_keys.hpp"

namespace fruitdrop {
namespace {

constexpr std::array kGameKeys{KeyRule{"rules"},
                               KeyRule{"style"},
                               KeyRule{"seed"},
                               KeyRule{"fruits"},
                               KeyRule{"pods"},
                               KeyRule{"ice", 1, is_move_list},
                               KeyRule{"name"},
                               KeyRule{"lesson"},
                               KeyRule{"guided"},
                               KeyRule{"goal", kMostStars},
                               KeyRule{"solution", 1, is_move_list},
                               KeyRule{"moves", 1, is_move_list},
                               KeyRule{"redo", 1, is_move_list}};

/// One game file, of perhaps several that were joined end to end.
struct Part {
    KeyedText keys{kGameKeys};
    /// The importer reads the board from these lines, in which the keys are turned into comments.
    std::vector<Line> lines;
    bool has_board = false;
};

/// Whether the words after a key that has lost its colon would be a value for that key.
bool is_value_for(const KeyRule& key, std::span<const std::string_view> value) {
    if (key.name == "goal") return is_goal_name(value.front());
    return std::ranges::all_of(value, [&](std::string_view word) {
        if (key.name == "rules") return find_rules(word).has_value();
        if (key.name == "style") return find_style(word).has_value();
        if (key.name == "seed" || key.name == "fruits" || key.name == "pods")
            return to_number<std::uint64_t>(word).has_value();
        return key.is_continued_by != nullptr && is_move_list(word);
    });
}

/// Finds the key that a line such as "rule: samegame" or "moves b2" was meant to have. If the line were taken
/// for a title, the wrong game would open with no error.
std::optional<std::string_view> mistyped_key(std::string_view text) {
    const std::string lowered = to_lower(text);
    const auto parts = words(lowered, " \t,;:=");
    if (parts.size() < 2) return std::nullopt;
    for (const KeyRule& key : kGameKeys) {
        if (trim(key_of(text), "s") == trim(key.name, "s") ||
            (parts[0].starts_with(key.name.substr(0, 3)) && is_value_for(key, std::span(parts).subspan(1))))
            return key.name;
    }
    return std::nullopt;
}

void refuse_unknown_key(const KeyedText& keys, const Line& line, bool is_first) {
    const std::string key = key_of(line.text);
    const std::optional<std::string_view> meant = mistyped_key(line.text);
    // The first line may be a title such as "Monday: hard", and any line one such as "Board 2: hard".
    if (!key.empty() && (meant || (!is_first && std::ranges::all_of(key, is_letter))))
        throw keys.unknown_key(line);
    if (meant)
        throw InputError(line.number,
                         tr("a key needs a colon after it: write {}", fmt::format("'{}:'", *meant)));
}

/// Splits joined game files. A saved game starts with its rules and a level with its name, so a repeat of
/// either key starts the next part.
std::vector<Part> cut_parts(std::span<const Line> lines) {
    std::vector<Part> parts(1);
    bool is_first = true;
    for (const Line& line : lines) {
        Line bare{line.number, bare_text(line.text)};
        const std::string key = key_of(bare.text);
        if (key == "name") bare.text = name_line_without_comment(line.text);
        if ((key == "rules" || key == "name") && parts.back().has_board && parts.back().keys.has(key))
            parts.emplace_back();
        Part& part = parts.back();
        const bool is_key = part.keys.take(bare);
        if (!is_key && !is_blank(bare.text)) {
            refuse_unknown_key(part.keys, bare, is_first);
            part.has_board = true;
        }
        part.lines.push_back({line.number, (is_key ? "# " : "") + line.text});
        is_first &= is_blank(bare.text);
    }
    return parts;
}

/// A flag wins over the file, whose value is then not even read.
template <typename Value, typename Read>
Value read_setting(const KeyedText& keys, const char* key, const std::optional<Value>& flag, Value usual,
                   Read read) {
    return flag ? *flag : keys.read(key, read).value_or(usual);
}

int usual_kinds(const Board& board) {
    return std::max(1, board.highest_kind());
}

FruitGame game_on(const Block& rows, const KeyedText& keys, const Overrides& overrides) {
    const Rules rules = read_setting(keys, "rules", overrides.rules, all_rules().front(), read_rules);
    const Style style = read_setting(keys, "style", overrides.style, all_styles().front(), read_style);

    FruitPosition start = read_grid(rows, rules);
    read_piece_keys(keys, start);
    check_start(start, rules, style, rows);
    start.supply.seed = read_setting(keys, "seed", overrides.seed, std::uint64_t{0}, read_seed);
    start.supply.kinds = read_setting(keys, "fruits", overrides.kinds, usual_kinds(start.board),
                                      [](std::string_view text) { return read_kinds(text, 1); });

    FruitGame game(rules, style, start);
    game.set_level_info(read_level_info(game, keys));
    play_lines(game, keys.values("moves"));
    const std::size_t standing = game.moves().size();
    play_lines(game, keys.values("redo"));
    game.seek(standing);
    return game;
}

}  // namespace

std::vector<FruitGame> read_game_file(std::span<const Line> lines, const Overrides& overrides,
                                      Boards wanted) {
    std::vector<FruitGame> games;
    for (Part& part : cut_parts(lines)) {
        const std::vector<Block> boards = import_grids(part.lines);
        if (wanted == Boards::One && games.size() + boards.size() > 1)
            throw second_board(boards[1 - games.size()]);
        if (boards.size() > 1 && part.keys.has("moves"))
            throw InputError(part.keys.values("moves").front().number,
                             tr("these moves could belong to any board; start each game with its rules"));
        for (const Block& rows : boards) games.push_back(game_on(rows, part.keys, overrides));
    }
    return games;
}

std::string write_game_file(const FruitGame& game) {
    const Supply& supply = game.start().supply;
    std::string text = fmt::format("rules: {}\nstyle: {}\n", game.rules().name, game.style().name);
    if (game.style().refills || supply.seed != 0) text += fmt::format("seed: {}\n", supply.seed);
    if (game.style().refills || supply.kinds != usual_kinds(game.start().board))
        text += fmt::format("fruits: {}\n", supply.kinds);
    text += write_level_heading(game.level_info()) + write_piece_keys(game.start());
    text += fmt::format("\n{}\n", join(write_grid(game.start()), "\n"));

    const std::string moves = keyed_line("solution", join(cell_names(game.level_info().solution), " ")) +
                              keyed_line("moves", join(cell_names(game.moves()), " ")) +
                              keyed_line("redo", join(cell_names(game.undone_moves()), " "));
    return moves.empty() ? text : text + "\n" + moves;
}

}  // namespace fruitdrop
