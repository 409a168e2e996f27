#include <nlohmann/json.hpp>

#include "base/join.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/rules/grid.hpp"

namespace fruitdrop {
namespace {

std::vector<std::string> written_goals(const Level& level) {
    std::vector<std::string> goals;
    goals.reserve(level.goals.size());
    for (const Goal& goal : level.goals) goals.push_back(write_goal(goal));
    return goals;
}

/// The name stays in English, so that a script sees the same in any language.
std::string level_json(const Level& level, int chapter) {
    const FruitGame game = solved_level(level);
    nlohmann::ordered_json json;
    json["id"] = level.id;
    json["chapter"] = chapter;
    json["name"] = fmt::format(fmt::runtime(level.name), level.id);
    json["rules"] = game.rules().name;
    json["style"] = game.style().name;
    json["start"] = write_grid(game.start().board);
    json["goals"] = written_goals(level);
    json["solution"] = words(level.solution);
    return json.dump();
}

std::string level_line(const Level& level) {
    return fmt::format("{:5}  {:<24}  {}", level.id, tr(level.name, level.id),
                       join(written_goals(level), ", "));
}

void run_levels(const Arguments& arguments, std::ostream& out) {
    const bool as_json = arguments.has("--json");
    for (int number = 0; const Chapter& chapter : fruit_chapters()) {
        ++number;
        if (!as_json)
            print_line(out, fmt::format("{}{}. {}", number > 1 ? "\n" : "", number, tr(chapter.name)));
        for (const Level& level : chapter.levels)
            print_line(out, as_json ? level_json(level, number) : level_line(level));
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
