#include <nlohmann/json.hpp>

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "engine/daily.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/generator/daily_puzzle.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/rules/grid.hpp"

namespace fruitdrop {
namespace {

/// The name stays in English, so that a script sees the same in any language.
nlohmann::ordered_json level_json(const FruitGame& game, const LevelInfo& level, int id, int chapter) {
    nlohmann::ordered_json json;
    json["id"] = id;
    json["chapter"] = chapter;
    json["name"] = level.name;
    json["rules"] = game.rules().name;
    json["style"] = game.style().name;
    json["start"] = write_grid(game.start());
    json["ice"] = cell_names(game.start().cells_with(Piece::Ice));
    json["pods"] = game.start().group_for_pod;
    json["goals"] = write_goals(level.goals);
    json["solution"] = cell_names(level.solution);
    return json;
}

std::string level_line(const Level& level) {
    return fmt::format("{:5}  {:<24}  {}", level.id, translated(level.name),
                       join(write_goals(level.goals), ", "));
}

void run_levels(const Arguments& arguments, std::ostream& out) {
    const bool as_json = arguments.has("--json");
    for (int number = 0; const Chapter& chapter : fruit_chapters()) {
        ++number;
        if (!as_json)
            print_line(out,
                       fmt::format("{}{}. {}", number > 1 ? "\n" : "", number, translated(chapter.name)));
        for (const int id : chapter.level_ids) {
            const Level& level = fruit_level(id);
            print_line(out, as_json ? level_json(read_game(level.board), level, id, number).dump()
                                    : level_line(level));
        }
    }
}

void run_puzzle(const Arguments& arguments, std::ostream& out) {
    const Date date = arguments.value("--date", read_date).value_or(local_today());
    const FruitGame puzzle = daily_puzzle(date);
    if (!arguments.has("--json")) {
        out << fmt::format("# {}\n# {}\n{}", date_text(date), write_level_code(puzzle),
                           without_solution(puzzle).text());
        return;
    }
    nlohmann::ordered_json json =
        level_json(puzzle, puzzle.level_info(), static_cast<int>(daily_seed(date)), 0);
    json["date"] = date_text(date);
    json["code"] = write_level_code(puzzle);
    print_line(out, json.dump());
}

}  // namespace

Command levels_command() {
    return {.name = "levels",
            .help = tr("List the levels of the Journey, with their goals"),
            .flags = {json_flag()},
            .run = run_levels};
}

Command puzzle_command() {
    return {.name = "puzzle",
            .help = tr("Print the puzzle of the day"),
            .flags = {{"--date", "YYYY-MM-DD", tr("The day; today unless given"), read_date}, json_flag()},
            .run = run_puzzle};
}

}  // namespace fruitdrop
