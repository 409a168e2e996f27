// The commands that print what the window has stored. They change nothing.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "base/join.hpp"
#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "cli/game_json.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "store/database_file.hpp"
#include "store/queries.hpp"

namespace fruitdrop::cli {
namespace {

using Json = nlohmann::ordered_json;

template <typename Read>
void read_stored(const Arguments& arguments, Read read) {
    const std::filesystem::path folder = data_folder(arguments);
    try {
        if (auto database = store::open_to_read(folder)) read(*database);
    } catch (const store::DatabaseError& error) {
        throw std::runtime_error(store::database_path(folder).string() + ": " + error.what());
    }
}

/// The keys of --json and the columns of --csv. Scripts depend on them: add at the end.
Json fields_of(const store::Result& result) {
    return {{"score", result.score},
            {"rules", result.table.rules},
            {"style", result.table.style},
            {"width", result.table.width},
            {"height", result.table.height},
            {"fruits", result.table.kinds},
            {"left", result.fruit_left},
            {"cleared", result.cleared},
            {"largest_group", result.largest_group},
            {"seconds", result.how.milliseconds / 1000},
            {"date", result.how.played_on},
            {"daily", result.how.daily},
            {"used_undo", result.how.used_undo},
            {"played_before", result.how.played_before},
            {"used_hint", result.how.used_hint},
            {"par", result.how.par ? Json(*result.how.par) : Json()}};
}

/// No field holds text that a player wrote, so none needs quoting.
std::string csv_line(const Json& fields, bool header) {
    std::vector<std::string> cells;
    for (const auto& [key, value] : fields.items()) {
        std::string shown = value.is_string() ? value.get<std::string>() : value.dump();
        if (value.is_null()) shown.clear();
        cells.push_back(header ? key : shown);
    }
    return fmt::format("{}\n", join(cells, ","));
}

std::string plain_line(const store::Result& result) {
    const store::Table& table = result.table;
    std::string line =
        fmt::format("{:>7}  {}  {} {} {}x{}, {}", result.score, result.how.played_on, table.rules,
                    table.style, table.width, table.height, tr_count("{} fruit", "{} fruits", table.kinds));
    if (result.cleared) line += ", " + tr("cleared");
    if (result.how.used_undo) line += ", " + tr("undo");
    if (result.how.used_hint) line += ", " + tr("hint");
    if (result.how.played_before) line += ", " + tr("repeat");
    return line + "\n";
}

}  // namespace

void run_scores(const Arguments& arguments, std::ostream& out) {
    if (arguments.csv) out << csv_line(fields_of({}), true);
    read_stored(arguments, [&](store::Database& database) {
        store::for_each_result(database, [&](const store::Result& result) {
            if (arguments.json) {
                out << fields_of(result).dump() << '\n';
            } else {
                out << (arguments.csv ? csv_line(fields_of(result), false) : plain_line(result));
            }
        });
    });
}

void run_export(const Arguments& arguments, std::ostream& out) {
    std::vector<store::SavedGame> latest;
    read_stored(arguments, [&](store::Database& database) {
        latest = store::load_games(database, store::kFruitDrop, 1);
    });
    if (latest.empty()) throw std::runtime_error(tr("no game has been played in the window yet"));
    const Game game = read_game(latest.front().text);
    out << (arguments.json ? game_json(game, game.origin()) : write_game_file(game));
}

}  // namespace fruitdrop::cli
