#include <ostream>

#include "engine/daily.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {
namespace {

void run_share(const GameType& type, const Arguments& arguments, std::ostream& out) {
    const FruitGame game = game_to_play(arguments);
    if (!game.dealt_by()) throw InputError(tr("no seed deals this board, so it has no code; send its file"));
    store::AttemptInfo info{
        .daily = daily_board_date(type, game, local_today()),
        .assisted = game.marks().assisted || game.challenge().value_or(Challenge{}).assisted};
    if (const std::optional<Par> par = find_par(game)) info.star_marks = par->star_marks;
    out << challenge_text(game, info) << '\n';
}

}  // namespace

Command share_command(const GameType& type) {
    return {"share", tr("Print a dealt game as a challenge to send"), game_operand(), with_rule_flags({}),
            std::bind_front(run_share, std::cref(type))};
}

}  // namespace fruitdrop
