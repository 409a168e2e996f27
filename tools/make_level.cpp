// Fills an outline with fruit, and prints the best level that it finds. The level's ratings go to standard
// error. Usage: make_level OUTLINE > LEVEL
#include <fmt/format.h>

#include "base/join.hpp"
#include "engine/command.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"
#include "games/fruitdrop/rules/moves.hpp"
#include "games/fruitdrop/rules/piece_keys.hpp"
#include "tools/level_rating.hpp"

namespace fruitdrop {
namespace {

/// The first half of the tries are fresh boards, and the rest change a few cells of the best so far.
std::optional<RatedLevel> best_level(const Outline& outline) {
    Random random(outline.seed);
    std::optional<RatedLevel> best;
    for (int tried = 0; tried < (outline.open_cells.empty() ? 1 : outline.tries); ++tried) {
        const FruitGame game = best && 2 * tried >= outline.tries
                                   ? refilled(best->game.start(), outline, kChanceOfChange, random)
                                   : refilled(outline.game.start(), outline, 100, random);
        if (std::optional<RatedLevel> level = rate_level(game, outline, best ? best->faults : HUGE_VAL))
            best = std::move(level);
    }
    return best;
}

void make_level(const std::string& path) {
    const Outline drawn = with_input(path, [](std::FILE* file) { return read_outline(read_stream(file)); });
    Random random(drawn.seed);
    const Outline outline = with_pieces_scattered(drawn, random);
    const std::optional<RatedLevel> level = best_level(outline);
    if (!level)
        throw InputError(fmt::format("{}: no filling was won in {} to {} moves with three different goals{}",
                                     path, outline.fewest_moves, outline.most_moves,
                                     outline.needs.empty() ? "" : ", and needed its " + outline.needs));
    LevelInfo info = outline.game.level_info();
    info.goals = level->goals;
    fmt::print("{}{}\n{}\n\n{}", write_level_heading(info), write_piece_keys(level->game.start()),
               join(write_grid(level->game.start()), "\n"),
               keyed_line("solution", join(cell_names(level->solution), " ")));
    fmt::print(
        stderr,
        "random {:.0f}; seeker {:.0f}; first goal alone {:.0f}; {} of {} first moves win; faults {:.1f}\n",
        fmt::join(level->random, "/"), fmt::join(level->seeker, "/"), level->first_goal,
        level->winning_first_moves, level->first_moves, level->faults);
}

}  // namespace
}  // namespace fruitdrop

int main(int count, char** words) try {
    if (count != 2) throw std::invalid_argument("usage: make_level OUTLINE > LEVEL");
    fruitdrop::make_level(words[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
