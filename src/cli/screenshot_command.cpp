#include "base/strings.hpp"
#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "shell/run.hpp"

namespace fruitdrop::cli {

void run_screenshot(const Arguments& arguments, std::ostream& /*out*/) {
    const app::Assets assets = app::load_assets(find_data_folder(arguments));
    if (assets.themes.find(arguments.theme) == nullptr) {
        std::string names;
        for (const Theme& theme : assets.themes.all()) names += (names.empty() ? "" : ", ") + theme.id;
        for (const std::string& problem : assets.themes.problems()) names += "\n" + problem;
        throw UsageError(tr("unknown theme {}; choose from {}", in_quotes(arguments.theme), names));
    }
    const Game game = load_game(arguments.game.value_or(""), arguments.overrides);
    app::save_screenshot(game, assets, arguments.theme, arguments.window, arguments.output);
}

}  // namespace fruitdrop::cli
