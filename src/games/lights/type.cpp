#include "games/lights/type.hpp"

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "engine/game_type_of.hpp"

namespace fruitdrop::lights {
namespace {

Position read_board(std::FILE* file) {
    const std::string text = read_stream(file);
    return puzzle_named_in(text) ? read_game_of<Rules>(text, {}).start() : read_grid(text);
}

void run_solve(const Arguments& arguments, std::ostream& out) {
    const auto presses = solve(with_input(*arguments.file(), read_board));
    print_line(out, presses ? join(cell_names(*presses), " ") : "none");
}

std::vector<Command> commands() {
    return {{"solve", tr("Print the fewest presses that put out a grid"), file_operand(), {}, run_solve}};
}

}  // namespace

const GameType& type() {
    static const GameTypeOf<Rules> type({.title = translatable("Lights Out"),
                                         .measure = Measure::Moves,
                                         .commands = commands,
                                         .make_advisor = make_advisor<LightsAdvisor>});
    return type;
}

void LightsAdvisor::follow(const Game& game, std::span<const Goal> /*goals*/) {
    const auto& lights = static_cast<const GameOf<Rules>&>(game);
    if (std::exchange(start_, lights.start()) != start_)
        par_ = static_cast<int>(solve(start_).value().size());
    if (std::exchange(position_, lights.position()) != position_) solution_ = solve(position_).value();
}

}  // namespace fruitdrop::lights
