#include <nlohmann/json.hpp>

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/rules/grid.hpp"

namespace fruitdrop {
namespace {

/// The name stays in English, so that a script sees the same in any language.
std::string level_json(const Level& level, int chapter) {
    const FruitGame game = read_game(level.board);
    nlohmann::ordered_json json;
    json["id"] = level.id;
    json["chapter"] = chapter;
    json["name"] = level.name;
    json["rules"] = game.rules().name;
    json["style"] = game.style().name;
    json["start"] = write_grid(game.start());
    json["ice"] = cell_names(game.start().cells_with(Piece::Ice));
    json["pods"] = game.start().group_for_pod;
    json["goals"] = write_goals(level.goals);
    json["solution"] = cell_names(level.solution);
    return json.dump();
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
        for (const int id : chapter.level_ids)
            print_line(out, as_json ? level_json(fruit_level(id), number) : level_line(fruit_level(id)));
    }
}

}  // namespace

Command levels_command() {
    return {.name = "levels",
            .help = tr("List the levels of the Journey, with their goals"),
            .flags = {json_flag()},
            .run = run_levels};
}

}  // namespace fruitdrop
