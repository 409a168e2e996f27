#include "games/slide/type.hpp"

#include "base/join.hpp"
#include "engine/deeds.hpp"
#include "engine/game_type_of.hpp"
#include "games/slide/advisor.hpp"
#include "games/slide/board_file.hpp"
#include "games/slide/solver.hpp"

namespace fruitdrop::slide {
namespace {

void run_solve(const Arguments& arguments, std::ostream& out) {
    const Blank blank = blank_named(arguments.variant(Rules::options()).at(1));
    with_input(*arguments.file(), [&](std::FILE* file) {
        for_each_board(file, blank, [&](const Position& board) {
            const auto steps = solve(board);
            print_line(out, steps ? join(*steps, " ") : "none");
        });
    });
}

std::vector<Medal> medals(const Deeds& deeds) {
    return {
        {"in-the-frame", tr("In the Frame"), tr("Solve a sliding picture."), deeds.in_all(Rules::kName).won},
        {"old-master", tr("Old Master"), tr("Solve a 5 × 5 sliding picture, without help."),
         deeds.unaided(Rules::kName, having(square_name(5))).won}};
}

std::vector<Command> commands() {
    return {{"solve",
             tr("Print the tiles to move for each board, with the gap first unless told"),
             file_operand(),
             {option_flag(Rules::options().at(1))},
             run_solve}};
}

}  // namespace

const GameType& type() {
    static const GameTypeOf<Rules> type({.title = translatable("Sliding picture"),
                                         .measure = Measure::Moves,
                                         .endings = {".png", ".jpg", ".jpeg"},
                                         .takes_pictures = true,
                                         .commands = commands,
                                         .make_advisor = make_advisor<SlideAdvisor>,
                                         .medals = medals});
    return type;
}

}  // namespace fruitdrop::slide
