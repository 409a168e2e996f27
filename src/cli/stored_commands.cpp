// The commands that print what the window has stored. They change nothing.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "base/join.hpp"
#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "engine/moves_in_flight.hpp"
#include "engine/old_results.hpp"
#include "engine/results.hpp"
#include "shell/art/score_format.hpp"
#include "store/database_file.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop::cli {
namespace {

using Json = nlohmann::ordered_json;

template <typename Read>
void read_stored(const Arguments& arguments, Read read) {
    const std::filesystem::path folder = data_folder(arguments);
    with_database_errors(folder, [&] {
        if (auto database = store::open_to_read(folder)) read(*database);
    });
}

/// Gives the keys of --json and the columns of --csv. Scripts depend on them, so add only at the end.
Json fields_of(const GameType& type, const store::Result& result) {
    return {{"score", as_score(type.facts.measure, result.score)},
            {"rules", cut_short(result.table.rules, kLongestVariant)},
            {"style", result.table.style},
            {"width", result.table.width},
            {"height", result.table.height},
            {"fruits", result.table.kinds},
            {"left", result.fruit_left},
            {"cleared", result.cleared},
            {"largest_group", result.largest_group},
            {"seconds", result.info.milliseconds / 1000},
            {"date", result.info.played_on},
            {"daily", result.info.daily},
            {"used_undo", result.info.used_undo},
            {"played_before", result.info.played_before},
            {"used_hint", result.info.used_hint},
            {"par", result.info.par ? Json(*result.info.par) : Json()},
            {"assisted", result.info.assisted},
            {"own", result.info.own.value_or(false)}};
}

/// A variant can be any text from a file, which a spreadsheet must not take for a formula or for more fields.
std::string csv_text(std::string text) {
    if (has_any(text.substr(0, 1), "=+-@")) text.insert(0, "'");
    return has_any(text, ",;\"") ? '"' + replace_all(text, "\"", "\"\"") + '"' : text;
}

std::string csv_line(const Json& fields, bool header) {
    std::vector<std::string> cells;
    for (const auto& [key, value] : fields.items()) {
        std::string shown = value.is_string() ? csv_text(value.get<std::string>()) : value.dump();
        if (value.is_null()) shown.clear();
        cells.push_back(header ? key : shown);
    }
    return fmt::format("{}\n", join(cells, ","));
}

std::string plain_line(const GameType& type, const store::Result& result) {
    const store::Table& table = result.table;
    std::string line = fmt::format("{:>7}  {}  {}", score_text(type.facts.measure, result.score),
                                   result.info.played_on, cut_short(table.rules, kLongestVariant));
    if (table.kinds > 0)
        line += fmt::format(" {} {}x{}, {}", table.style, table.width, table.height,
                            tr_count("{} fruit", "{} fruits", table.kinds));
    if (result.cleared) line += ", " + tr("cleared");
    if (result.info.used_undo) line += ", " + tr("undo");
    if (result.info.used_hint) line += ", " + tr("hint");
    if (result.info.played_before) line += ", " + tr("repeat");
    if (result.info.assisted) line += ", " + tr("assisted");
    if (result.info.own == true) line += ", " + tr("own board");
    return line + "\n";
}

void print_scores(const GameType& type, const Arguments& arguments, std::ostream& out) {
    if (arguments.has("--csv")) out << csv_line(fields_of(type, {}), /*header=*/true);
    read_stored(arguments, [&](store::Database& database) {
        std::set<std::string> helped_boards = boards_hinted_earlier(database, type);
        store::for_each_result(database, type.name, [&](store::Result result) {
            if (!result.info.own) classify_old_result(type, result, helped_boards);
            if (arguments.has("--json")) {
                out << fields_of(type, result).dump() << '\n';
            } else {
                out << (arguments.has("--csv") ? csv_line(fields_of(type, result), /*header=*/false)
                                               : plain_line(type, result));
            }
        });
    });
}

Json puzzle_json(const GameType& type, const Game& game) {
    const PuzzleFile file = read_puzzle_file(game.text(), type.name);
    const Json seed = file.origin.seed ? Json(std::to_string(*file.origin.seed)) : Json();
    return {{"game", type.name},
            {"variant", file.origin.variant},
            {"seed", seed},
            {"start", file.start.text},
            {"moves", words(file.moves.text)},
            {"redo", words(file.undone.text)},
            {"over", game.is_over()},
            {"cleared", game.status() == Status::Won}};
}

void print_latest(const GameType& type, const Arguments& arguments, std::ostream& out) {
    std::vector<store::SavedGame> latest;
    read_stored(arguments,
                [&](store::Database& database) { latest = store::load_games(database, type.name, 1); });
    if (latest.empty()) throw std::runtime_error(tr("no game has been played in the window yet"));
    const std::unique_ptr<Game> game = type.read(latest.front().text, {});
    for (const std::string& move : MovesInFlight(data_folder(arguments)).beyond(type, *game))
        game->play_word(move);
    if (arguments.has("--json")) {
        const std::string own_form = type.json(*game);
        Json json = own_form.empty() ? puzzle_json(type, *game) : Json::parse(own_form);
        if (const auto marks = mark_names(latest.front().info); !marks.empty()) json["marks"] = marks;
        out << json.dump() << '\n';
    } else {
        out << with_marks(game->text(), latest.front().info);
    }
}

/// Adds --game to `command`, and has it print for that game.
Command for_any_game(Command command, std::span<const GameEntry> games,
                     void (*print)(const GameType&, const Arguments&, std::ostream&)) {
    Option names{.usual = games.front().type.name};
    for (const GameEntry& game : games) names.values.push_back(game.type.name);
    command.flags.push_back({"--game", "NAME", join(names.values, ", "),
                             [names](std::string_view text) { return names.read(text); }});
    command.run = [=](const Arguments& arguments, std::ostream& out) {
        // A slow reader, such as a pager, would otherwise keep the database locked against the window.
        std::ostringstream text;
        print(games[names.index_of(names.read(arguments.text("--game", names.usual)))].type, arguments, text);
        out << text.view();
    };
    return command;
}

}  // namespace

void with_database_errors(const std::filesystem::path& folder, const std::function<void()>& work) {
    try {
        work();
    } catch (const store::DatabaseError& error) {
        throw std::runtime_error(store::database_path(folder).string() + ": " + error.what());
    }
}

Command scores_command(std::span<const GameEntry> games) {
    const Flag csv{.name = "--csv", .help = tr("Print comma-separated values"), .excludes = "--json"};
    return for_any_game({"scores", tr("Print the finished games"), {}, {json_flag(), csv}}, games,
                        print_scores);
}

Command export_command(std::span<const GameEntry> games) {
    return for_any_game({"export", tr("Print the game last played in the window"), {}, {json_flag()}}, games,
                        print_latest);
}

}  // namespace fruitdrop::cli
