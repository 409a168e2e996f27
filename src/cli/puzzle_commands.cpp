// The other puzzles' commands.
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/file_kinds.hpp"
#include "base/join.hpp"
#include "cli/commands.hpp"
#include "cli/puzzle_arguments.hpp"
#include "games/fruitdrop/moves.hpp"
#include "games/lights/lights.hpp"
#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/layouts.hpp"
#include "games/mahjong/mahjong.hpp"
#include "games/slide/board_file.hpp"
#include "games/slide/solver.hpp"
#include "shell/run.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop::cli {

void run_puzzle(const Arguments& arguments, std::ostream& /*out*/) {
    const app::PuzzleEntry& puzzle = *arguments.puzzle;
    app::Start start{.puzzle = puzzle.name};
    Wish wish{chosen_variant(arguments, puzzle.options), chosen_seed(arguments)};
    if (arguments.game && puzzle.name == slide::Puzzle::kName &&
        naming(*arguments.game, [&] { return is_picture_file(*arguments.game); }))
        start.picture = *arguments.game;
    if (arguments.game && start.picture.empty()) {
        wish.file_name = std::filesystem::path(*arguments.game).filename().string();
        start.puzzle_text = with_input(
            *arguments.game, [&](std::FILE* file) { return puzzle.game_text(read_stream(file), wish); });
    } else if (!arguments.choices.empty() || arguments.overrides.seed) {
        start.puzzle_text = puzzle.game_text(std::nullopt, wish);
    }
    app::run_window(std::move(start), data_folder(arguments), arguments.renderer);
}

void run_mahjong_deal(const Arguments& arguments, std::ostream& out) {
    const std::vector<Option>& options = mahjong::Puzzle::options();
    const Variant variant = dealable(chosen_variant(arguments, options), options);
    const std::uint64_t seed = chosen_seed(arguments);
    const auto deal_from = [&](std::FILE* file) {
        return mahjong::deal_on(mahjong::read_layout(read_stream(file)), variant.at(1), seed);
    };
    const mahjong::Deal deal =
        arguments.game ? with_input(*arguments.game, deal_from)
                       : mahjong::deal_on(mahjong::layout_named(variant.at(0)), variant.at(1), seed);
    if (!arguments.json) {
        out << PuzzleGame<mahjong::Puzzle>({{arguments.game ? kOwn : variant.at(0), variant.at(1)}, seed},
                                           deal.start)
                   .write();
        return;
    }
    nlohmann::ordered_json json;
    for (mahjong::Tile tile = 0; const mahjong::Place& place : deal.start.layout->places())
        json["tiles"].push_back(
            {{"x", place.x}, {"y", place.y}, {"z", place.z}, {"face", deal.start.faces.at(tile++)}});
    for (const mahjong::Pair& pair : deal.solution) json["solution"].push_back({pair.first, pair.second});
    json["seed"] = std::to_string(seed);
    out << json.dump() << '\n';
}

void run_slide_solve(const Arguments& arguments, std::ostream& out) {
    const slide::Blank blank = slide::blank_named(chosen_variant(arguments, slide::Puzzle::options()).at(1));
    with_input(arguments.game.value(), [&](std::FILE* file) {
        slide::for_each_board(file, blank, [&](const slide::Position& board) {
            const auto steps = slide::solve(board);
            print_line(out, steps ? join(*steps, " ") : "none");
        });
    });
}

void run_lights_solve(const Arguments& arguments, std::ostream& out) {
    const auto presses = lights::solve(with_input(
        arguments.game.value(), [](std::FILE* file) { return lights::read_grid(read_stream(file)); }));
    print_line(out, presses ? join(cell_names(*presses), " ") : "none");
}

}  // namespace fruitdrop::cli
