#include <iostream>

#include "engine/daily.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/search/level_verdict.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {
namespace {

/// The warning goes to standard error, so that the output is the code alone.
void share_level(const FruitGame& level, std::ostream& out) {
    out << write_level_code(level) << '\n';
    if (const std::string warning = warning_about(judge_level(level, kCarefulLook, {})); !warning.empty())
        std::cerr << "fruitdrop: " << warning << '\n';
}

void run_share(const GameType& type, const Arguments& arguments, std::ostream& out) {
    const FruitGame game = game_to_play(arguments);
    if (!game.goals().empty()) return share_level(game.restarted(), out);
    if (!game.dealt_by())
        throw InputError(tr("no seed deals this board, so it has no code; give it a goal, or send its file"));
    store::AttemptInfo info{
        .daily = daily_board_date(type, game, local_today()),
        .assisted = game.marks().assisted || game.challenge().value_or(Challenge{}).assisted};
    if (const std::optional<Par> par = find_par(game)) info.star_marks = par->star_marks;
    out << challenge_text(game, info) << '\n';
}

}  // namespace

Command share_command(const GameType& type) {
    return {"share", tr("Print the code of a level, or a dealt game as a challenge"), game_operand(),
            with_rule_flags({}), std::bind_front(run_share, std::cref(type))};
}

}  // namespace fruitdrop
