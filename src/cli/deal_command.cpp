#include <ostream>

#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "cli/game_json.hpp"
#include "engine/seeds.hpp"
#include "games/fruitdrop/share_code.hpp"

namespace fruitdrop::cli {

DealOptions deal_options(const Arguments& arguments) {
    const Overrides& flags = arguments.overrides;
    DealOptions options{.rules = flags.rules.value_or(all_rules().front())};
    options.style = flags.style.value_or(options.style);
    options.size = arguments.size.value_or(options.size);
    options.kinds = flags.kinds.value_or(options.kinds);
    options.method = arguments.method.value_or(options.method);
    options.seed = flags.seed.value_or(fresh_seed());
    if (can_deal(options)) return options;
    if (options.method == Method::Clearable)
        throw UsageError(tr("a clearable deal needs the standard or shifter style"));
    throw UsageError(
        tr("a balanced deal of {} kinds on {}x{} cells has no first move; it needs more cells than kinds",
           options.kinds, options.size.width, options.size.height));
}

void run_deal(const Arguments& arguments, std::ostream& out) {
    const DealOptions options = deal_options(arguments);
    const Game game(options);
    if (arguments.json) {
        out << game_json(game, options);
    } else {
        out << "# " << write_share_code(options) << '\n' << write_game_file(game);
    }
}

}  // namespace fruitdrop::cli
