#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "shell/run.hpp"

namespace fruitdrop::cli {
namespace {

std::optional<Game> chosen_game(const Arguments& arguments) {
    const Overrides& flags = arguments.overrides;
    const bool shapes_a_deal = arguments.size || arguments.method;
    if (arguments.game && shapes_a_deal)
        throw UsageError(tr("--size and --method are for a new deal, not for a GAME"));
    if (arguments.game) return load_game(*arguments.game, flags);
    return Game(deal_options(arguments));
}

}  // namespace

void run_play(const Arguments& arguments, std::ostream& /*out*/) {
    app::run_window({chosen_game(arguments)}, data_folder(arguments), arguments.renderer);
}

void run_resume(const Arguments& arguments, std::ostream& /*out*/) {
    app::run_window({}, data_folder(arguments), arguments.renderer);
}

}  // namespace fruitdrop::cli
