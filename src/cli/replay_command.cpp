#include <fmt/format.h>

#include <ostream>

#include "base/errors.hpp"
#include "cli/commands.hpp"
#include "cli/game_json.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/grid.hpp"
#include "games/fruitdrop/moves.hpp"

namespace fruitdrop::cli {

void run_replay(const Arguments& arguments, std::ostream& out) {
    Game game = load_game(arguments.game.value_or(""), arguments.overrides);
    naming("--moves", [&] { play_moves(game, arguments.moves); });
    if (arguments.json) {
        out << game_json(game);
        return;
    }
    for (const std::string& row : write_grid(game.board())) out << row << '\n';
    const Outcome outcome = game.outcome();
    const char* ending = outcome.cleared ? "cleared" : "over";
    out << fmt::format("\nscore: {}\nleft: {}\nstate: {}\n", outcome.score, outcome.left,
                       outcome.over ? ending : "in play");
}

}  // namespace fruitdrop::cli
