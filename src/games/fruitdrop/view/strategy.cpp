#include "games/fruitdrop/view/strategy.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/moves.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"

namespace fruitdrop {
namespace {

/// Stars the group at `move`, and lights every fruit of the kind `lit`.
ui::Picture tip_picture(AppContext& context, std::string_view grid, std::string_view move, Kind lit) {
    const FruitGame game = read_game(grid);
    return picture_of(
        context, game,
        {.advice = find_group(game.board(), find_cell(move).value()), .lit = cells_of(game.board(), lit)});
}

}  // namespace

std::vector<PictureCard> fruit_strategy(AppContext& context) {
    return {{tr("Keep one kind"),
             tr("Choose a kind and leave it alone. Ten in one group pay 100, and in pairs only 20."),
             tip_picture(context, "3312533\n3244132\n1335331\n2315243", "c3", 3)},
            {tr("Dig between them"),
             tr("Take what lies between two of your kept kind in a column, and they fall together."),
             tip_picture(context, "1533314\n4122251\n5433312\n1254125", "c3", 3)},
            {tr("Make clusters meet"), advice_on_looking_ahead(),
             tip_picture(context, "4112534\n5223145\n3221153\n4534512", "b2", 1)},
            {tr("Leave no fruit alone"),
             tr("Prefer the move that gives lone fruit partners. Then the game goes on for longer."),
             tip_picture(context, "3152413\n2544531\n1324253\n3521415", "c3", 2)},
            {tr("Finish off the rarest kind"),
             tr("Take the kind that has fewest left. With fewer kinds, the rest meet more often."),
             tip_picture(context, "2321232\n3155313\n1235121\n3123213", "c3", 5)}};
}

}  // namespace fruitdrop
