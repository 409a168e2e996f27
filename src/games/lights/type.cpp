#include "games/lights/type.hpp"

#include <utility>

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "engine/deeds.hpp"
#include "engine/game_type_of.hpp"

namespace fruitdrop::lights {
namespace {

Position read_board(std::FILE* file, bool wraps) {
    const std::string text = read_stream(file);
    if (puzzle_named_in(text)) return read_game_of<Rules>(text, {}).start();
    return wraps ? with_wrapped_edges(read_grid(text)) : read_grid(text);
}

void run_solve(const Arguments& arguments, std::ostream& out) {
    const bool wraps = arguments.variant(Rules::options()).back() == kWrap;
    const auto presses =
        solve(with_input(*arguments.file(), [&](std::FILE* file) { return read_board(file, wraps); }));
    print_line(out, presses ? join(cell_names(*presses), " ") : "none");
}

std::vector<Medal> medals(const Deeds& deeds) {
    return {{"good-night", tr("Good Night"), tr("Solve {} boards of Lights Out.", 3),
             deeds.in_all(Rules::kName).won, 3},
            {"bright-spark", tr("Bright Spark"), tr("Solve a hard Lights Out in par, without help."),
             deeds.unaided(Rules::kName, having("hard")).moved_within_par}};
}

std::vector<Command> commands() {
    return {{"solve",
             tr("Print the fewest presses that put out a grid"),
             file_operand(),
             {option_flag(Rules::options().back())},
             run_solve}};
}

}  // namespace

const GameType& type() {
    static const GameTypeOf<Rules> type({.title = translatable("Lights Out"),
                                         .measure = Measure::Moves,
                                         .commands = commands,
                                         .make_advisor = make_advisor<LightsAdvisor>,
                                         .medals = medals});
    return type;
}

void LightsAdvisor::follow(const Game& game, const LevelInfo& /*level*/) {
    const auto& lights = static_cast<const GameOf<Rules>&>(game);
    if (std::exchange(start_, lights.start()) != start_)
        par_ = static_cast<int>(solve(start_).value().size());
    if (std::exchange(position_, lights.position()) != position_) solution_ = solve(position_).value();
}

}  // namespace fruitdrop::lights
