#include "games/fruitdrop/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/grid.hpp"
#include "games/fruitdrop/moves.hpp"
#include "games/fruitdrop/options.hpp"

namespace fruitdrop {
namespace {

constexpr std::array<std::string_view, 7> kKeys{"rules", "style", "seed", "fruits", "goal", "moves", "redo"};

/// The lines of a file, sorted by what they are for.
struct Parts {
    std::vector<Line> grid;
    /// The text after each key. A list of moves may run on over several lines.
    std::map<std::string, std::vector<Line>> settings;
};

std::string key_of(std::string_view text) {
    return has_any(text, ":") ? to_lower(trim(text.substr(0, text.find(':')), kPadding)) : "";
}

bool is_key(std::string_view word) {
    return std::ranges::count(kKeys, word) > 0;
}

bool is_goal(std::string_view text) {
    try {
        read_goal(trim(text, kPadding));
        return true;
    } catch (const InputError&) {
        return false;
    }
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
    if (*key == "goal")
        return is_goal(lowered.substr(lowered.find(parts[1], parts[0].size()))) ? std::optional(*key)
                                                                                : std::nullopt;
    const auto suits = [&](std::string_view value) {
        if (*key == "rules") return find_rules(value).has_value();
        if (*key == "style") return find_style(value).has_value();
        return *key == "moves" || *key == "redo" ? is_move_list(value)
                                                 : to_number<std::uint64_t>(value).has_value();
    };
    return std::all_of(parts.begin() + 1, parts.end(), suits) ? std::optional(*key) : std::nullopt;
}

/// A key, title or comment that a spreadsheet has filled out with blank fields.
bool is_padded_text(std::string_view text) {
    constexpr std::string_view kSeparators = "\t,;";
    const auto fields = words(text, kSeparators);
    return !fields.empty() && trim(fields[0]).size() > kZeroBasedEmptyMark.size() &&
           has_any(text.substr(text.size() - 1), kSeparators);
}

/// Drops comments, a table's rulings, and the blank record that a spreadsheet writes for a blank line after
/// text.
std::vector<Line> meaningful_lines(std::span<const Line> lines) {
    std::vector<Line> kept;
    bool after_padded_text = false;
    for (const Line& line : lines) {
        Line bare{line.number, bare_text(line.text)};
        if (is_table_ruling(bare.text)) {
            // A Markdown table must have a header, if only a blank one.
            if (!kept.empty() && trim(kept.back().text, "| ").empty()) kept.pop_back();
            continue;
        }
        const bool is_spacer = is_blank(bare) && (after_padded_text || has_any(line.text, "#="));
        after_padded_text = is_padded_text(line.text);
        if (!is_spacer) kept.push_back(std::move(bare));
    }
    return kept;
}

void drop_title(std::vector<Line>& grid, int first_line) {
    const auto first = std::ranges::find(grid, first_line, &Line::number);
    if (first == grid.end() || mistyped_key(first->text)) return;
    if (!could_be_row(*first, {first + 1, grid.end()})) grid.erase(grid.begin(), first + 1);
}

void refuse_unknown_keys(const std::vector<Line>& grid) {
    for (const Line& line : grid) {
        if (has_any(line.text, ":")) {
            throw InputError(line.number, tr("unknown key {}; choose from {}", in_quotes(key_of(line.text)),
                                             join(kKeys, ", ")));
        }
        if (const auto key = mistyped_key(line.text))
            throw InputError(line.number,
                             tr("a key needs a colon after it: write {}", fmt::format("'{}:'", *key)));
    }
}

Parts sort_lines(std::span<const Line> file) {
    const std::vector<Line> lines = meaningful_lines(file);
    Parts parts;
    std::vector<Line>* open_move_list = nullptr;
    for (const Line& line : lines) {
        if (const std::string key = key_of(line.text); is_key(key)) {
            std::vector<Line>& setting = parts.settings[key];
            if (!setting.empty()) throw InputError(line.number, tr("{} is given twice", in_quotes(key)));
            setting.push_back(
                {line.number, std::string(trim(line.text.substr(line.text.find(':') + 1), kPadding))});
            open_move_list = key == "moves" || key == "redo" ? &setting : nullptr;
        } else if (open_move_list != nullptr && is_move_list(line.text)) {
            open_move_list->push_back(line);
        } else {
            parts.grid.push_back(line);
        }
    }
    if (const auto first = std::ranges::find_if_not(lines, is_blank); first != lines.end()) {
        drop_title(parts.grid, first->number);
    }
    refuse_unknown_keys(parts.grid);
    return parts;
}

template <typename Value, typename Read>
Value read_setting(Parts& parts, const char* key, const std::optional<Value>& flag, Value usual, Read read) {
    if (flag) return *flag;
    if (parts.settings[key].empty()) return usual;
    const Line& line = parts.settings[key].front();
    return on_line(line.number, [&] { return read(line.text); });
}

void play_lines(FruitGame& game, const std::vector<Line>& lines) {
    for (const Line& line : lines) on_line(line.number, [&] { play_moves(game, line.text); });
}

/// For rules under which the last column cannot be the empty one.
void drop_final_separators(std::vector<Line>& grid) {
    const auto has_final = [](const Line& line) {
        return line.text.ends_with(',') || line.text.ends_with(';');
    };
    if (!std::ranges::all_of(grid, [&](const Line& line) { return has_final(line) || is_blank(line); }))
        return;
    for (Line& line : grid) {
        if (has_final(line)) line.text.pop_back();
    }
}

int usual_kinds(const Board& board) {
    return std::max(1, board.highest_kind());
}

}  // namespace

Goal read_goal_for(const FruitGame& game, std::string_view text) {
    const Goal goal = read_goal(text);
    if (goal.names_a_kind() && game.start().board.counts().at(static_cast<std::size_t>(goal.amount)) == 0)
        throw InputError(tr("the goal names kind {}, and the board has none", goal.amount));
    return goal;
}

FruitGame read_game_file(std::span<const Line> lines, const Overrides& overrides) {
    Parts parts = sort_lines(lines);
    const Rules rules = read_setting(parts, "rules", overrides.rules, all_rules().front(), read_rules);
    const Style style = read_setting(parts, "style", overrides.style, all_styles().front(), read_style);

    if (rules.closing_side == Side::Right) drop_final_separators(parts.grid);
    const std::vector<Row> rows = cut_rows(parts.grid);
    Position start{read_grid(rows, rules)};
    if (const auto unrest = find_unrest(start.board, rules, style)) {
        throw InputError(rows.rbegin()[unrest->cell.y].line, describe(*unrest, rules, style));
    }
    start.supply.seed = read_setting(parts, "seed", overrides.seed, std::uint64_t{0}, read_seed);
    start.supply.kinds = read_setting(parts, "fruits", overrides.kinds, usual_kinds(start.board),
                                      [](std::string_view text) { return read_kinds(text, 1); });

    FruitGame game(rules, style, start);
    game.set_goal(
        read_setting<std::optional<Goal>>(parts, "goal", std::nullopt, std::nullopt,
                                          [&](std::string_view text) { return read_goal_for(game, text); }));
    play_lines(game, parts.settings["moves"]);
    const std::size_t standing = game.moves().size();
    play_lines(game, parts.settings["redo"]);
    game.seek(standing);
    return game;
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
