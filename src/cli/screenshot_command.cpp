#include "app/run.hpp"
#include "cli/commands.hpp"
#include "formats/game_source.hpp"

namespace fruitdrop::cli {

void run_screenshot(const Arguments& arguments, std::ostream& /*out*/) {
    app::save_screenshot(load_game(arguments.game.value_or(""), arguments.overrides), arguments.window,
                         arguments.output);
}

}  // namespace fruitdrop::cli
