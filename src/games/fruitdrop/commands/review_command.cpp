#include <ostream>

#include "base/join.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/commands/game_json.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {
namespace {

void print_review(const FruitGame& game, const Review& review, std::ostream& out) {
    const std::vector<std::optional<Reason>> reasons = reasons_in(game, review, {}, KindNames::Fruit);
    out << fmt::format("score: {}\npar: {}\nstars: {}\n", game.count(), review.par->best.value,
                       fmt::join(review.par->star_marks, " "));
    out << "\n      move before  after  verdict\n";
    for (std::size_t move = 0; move < game.move_count(); ++move) {
        const Evaluation& before = review.positions[move];
        out << fmt::format("{:>4}. {:<4} {:>6} {:>6}  {}", move + 1, cell_name(game.moves()[move]),
                           before.value, review.positions[move + 1].value, name_of(review.verdicts[move]));
        if (review.verdicts[move] != MoveVerdict::Fine)
            out << "; "
                << tr("better is {}. {}", cell_name(before.line.front()),
                      sentence_of(*reasons[move], KindNames::Fruit));
        out << '\n';
    }
}

void run_review(const Arguments& arguments, std::ostream& out) {
    const FruitGame game = game_to_play(arguments);
    if (game.style().refills)
        throw InputError(tr("a review needs the standard or shifter style, where no unseen fruit comes in"));
    const Review review =
        review_game(game, {.nodes = arguments.value("--nodes", kReadNodes).value_or(kUsualReviewNodes)});
    if (arguments.has("--json")) {
        out << review_json(game, review);
    } else {
        print_review(game, review, out);
    }
}

}  // namespace

Command review_command() {
    const Flag nodes{"--nodes", "N", tr("For the whole game; {} unless given", kUsualReviewNodes),
                     kReadNodes};
    return {"review", tr("Print what each move of a game cost, and what was better"), game_operand(),
            with_rule_flags({nodes, json_flag()}), run_review};
}

}  // namespace fruitdrop
