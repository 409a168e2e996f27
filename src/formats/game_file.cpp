#include "formats/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "formats/errors.hpp"
#include "formats/grid.hpp"
#include "formats/moves.hpp"
#include "formats/values.hpp"
#include "text/join.hpp"
#include "text/strings.hpp"

namespace fruitdrop {
namespace {

constexpr std::array<std::string_view, 6> kKeys{"rules", "style", "seed", "fruits", "moves", "redo"};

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

/// "rule: samegame" or "rules samegame". Taken for a title, it would give the wrong score in silence.
bool is_mistyped_setting(std::string_view text) {
    const std::string lowered = to_lower(text);
    const auto parts = words(lowered, " \t,;:=");
    return parts.size() == 2 && ((parts[0].starts_with("rul") && find_rules(parts[1])) ||
                                 (parts[0].starts_with("sty") && find_style(parts[1])));
}

/// A key, title or comment that a spreadsheet has filled out with blank fields.
bool is_padded_text(std::string_view text) {
    constexpr std::string_view kSeparators = "\t,;";
    const auto fields = words(text, kSeparators);
    return !fields.empty() && trim(fields[0]).size() > kZeroBasedEmptyMark.size() &&
           has_any(text.substr(text.size() - 1), kSeparators);
}

/// Drops comments, a spreadsheet's quotes, and the blank record that it writes for a blank line after text.
std::vector<Line> meaningful_lines(std::span<const Line> lines) {
    std::vector<Line> kept;
    bool after_padded_text = false;
    for (const Line& line : lines) {
        Line bare{line.number, replace_all(line.text.substr(0, line.text.find('#')), "\"", "")};
        const bool is_spacer = is_blank(bare) && (after_padded_text || has_any(line.text, "#"));
        after_padded_text = is_padded_text(line.text);
        if (!is_spacer) kept.push_back(std::move(bare));
    }
    return kept;
}

void drop_title(std::vector<Line>& grid, int first_line) {
    const auto first = std::ranges::find(grid, first_line, &Line::number);
    if (first == grid.end() || is_mistyped_setting(first->text)) return;
    if (!could_be_row(*first, {first + 1, grid.end()})) grid.erase(grid.begin(), first + 1);
}

void refuse_unknown_keys(const std::vector<Line>& grid) {
    for (const Line& line : grid) {
        if (has_any(line.text, ":")) {
            throw InputError(line.number, tr("unknown key {}; choose from {}", in_quotes(key_of(line.text)),
                                             join(kKeys, ", ")));
        }
        if (is_mistyped_setting(line.text)) throw InputError(line.number, tr("a key needs a colon after it"));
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

void play_lines(Game& game, const std::vector<Line>& lines) {
    for (const Line& line : lines) on_line(line.number, [&] { play_moves(game, line.text); });
}

int usual_kinds(const Board& board) {
    return std::max(1, board.highest_kind());
}

}  // namespace

Game read_game_file(std::span<const Line> lines, const Overrides& overrides) {
    Parts parts = sort_lines(lines);
    const Rules rules = read_setting(parts, "rules", overrides.rules, all_rules().front(), read_rules);
    const Style style = read_setting(parts, "style", overrides.style, all_styles().front(), read_style);

    const std::vector<Row> rows = cut_rows(parts.grid);
    Position start{read_grid(rows)};
    if (const auto unrest = find_unrest(start.board, rules, style)) {
        throw InputError(rows.rbegin()[unrest->cell.y].line, describe(*unrest, rules, style));
    }
    start.supply.seed = read_setting(parts, "seed", overrides.seed, std::uint64_t{0}, read_seed);
    start.supply.kinds = read_setting(parts, "fruits", overrides.kinds, usual_kinds(start.board),
                                      [](std::string_view text) { return read_kinds(text, 1); });

    Game game(rules, style, start);
    play_lines(game, parts.settings["moves"]);
    const std::size_t standing = game.moves().size();
    play_lines(game, parts.settings["redo"]);
    game.seek(standing);
    return game;
}

std::string write_game_file(const Game& game) {
    const auto& [board, supply, points] = game.start();
    std::string text = fmt::format("rules: {}\nstyle: {}\n", game.rules().name, game.style().name);
    if (game.style().refills || supply.seed != 0) text += fmt::format("seed: {}\n", supply.seed);
    if (game.style().refills || supply.kinds != usual_kinds(board))
        text += fmt::format("fruits: {}\n", supply.kinds);
    text += fmt::format("\n{}\n", join(write_grid(board), "\n"));

    const auto list = [](const char* key, std::span<const Cell> moves) {
        return moves.empty() ? "" : fmt::format("{}: {}\n", key, join(cell_names(moves), " "));
    };
    const std::string moves = list("moves", game.moves()) + list("redo", game.undone_moves());
    return moves.empty() ? text : text + "\n" + moves;
}

}  // namespace fruitdrop
