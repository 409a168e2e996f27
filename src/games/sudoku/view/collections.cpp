#include "games/sudoku/view/collections.hpp"

#include <map>

#include "base/files.hpp"
#include "engine/kept_files.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/solver.hpp"
#include "games/sudoku/sudoku.hpp"
#include "games/sudoku/view/sheet.hpp"
#include "shell/art/overlays.hpp"
#include "shell/art/score_format.hpp"
#include "shell/pages/shelf_page.hpp"
#include "store/queries.hpp"

namespace fruitdrop::sudoku {
namespace {

/// Maps the 81 characters of each solved puzzle to its best time in seconds.
using Solved = std::map<std::string, int>;

const Grid& givens_of(const Game& game) {
    return static_cast<const GameOf<Rules>&>(game).start().givens;
}

void note_solved(Solved& solved, const std::string& puzzle, int seconds) {
    int& best = solved.try_emplace(puzzle, seconds).first->second;
    best = std::min(best, seconds);
}

Solved stored_as_solved(store::Database& database) {
    Solved solved;
    store::for_each_result(database, Rules::kName, [&](const store::Result& result) {
        try {
            note_solved(solved, read_puzzle_file(result.text, Rules::kName).start.text, -result.score);
        } catch (const InputError&) {
            // A result that cannot be read names no puzzle.
        }
    });
    return solved;
}

Solved solved_puzzles(GameScreen& game) {
    Solved solved = game.context().profile.store().read(stored_as_solved);
    // The store may not have the result of the current game yet.
    if (game.session().is_won())
        note_solved(solved, write_line(givens_of(game.session().game())), game.session().figure());
    return solved;
}

Collection read_kept(const std::filesystem::path& file) try {
    return read_collection(read_regular_file(file));
} catch (const InputError& error) {
    return {.problem = error.what()};
}

std::string title_of(const std::filesystem::path& file) {
    constexpr std::size_t kLongestTitle = 24;
    return cut_short(file.stem().string(), kLongestTitle);
}

struct Place {
    std::string title;
    std::vector<Grid> puzzles;
    std::ptrdiff_t index = 0;
};

std::optional<Place> place_of_game(GameScreen& game) {
    if (!game.session().table().own) return std::nullopt;
    for (const std::filesystem::path& file : kept_files(game.context().profile, game.entry().type)) {
        Place place{title_of(file), read_kept(file).puzzles};
        place.index =
            std::ranges::find(place.puzzles, givens_of(game.session().game())) - place.puzzles.begin();
        if (place.index < std::ssize(place.puzzles)) return place;
    }
    return std::nullopt;
}

std::optional<Grid> first_unsolved(GameScreen& game, const std::vector<Grid>& puzzles) {
    const Solved solved = solved_puzzles(game);
    const auto found = std::ranges::find_if(puzzles, [&](const Grid& puzzle) {
        // Some lists give each puzzle's solution on the next line.
        return !solved.contains(write_line(puzzle)) && std::cmp_less(filled_count(puzzle), kCells) &&
               count_solutions(puzzle, 2) == 1;
    });
    return found != puzzles.end() ? std::optional(*found) : std::nullopt;
}

const Attempt* attempt_at(GameScreen& game, const Grid& puzzle) {
    const Attempt* latest = nullptr;
    for (const Attempt& attempt : game.session().attempts()) {
        const Game& played = *attempt.game;
        if (!played.is_over() && !played.is_untouched() && givens_of(played) == puzzle) latest = &attempt;
    }
    return latest;
}

ShelfItem item_of(GameScreen& game, int number, const Grid& puzzle, const Solved& solved) {
    const auto result = solved.find(write_line(puzzle));
    const bool is_solved = result != solved.end();
    const Attempt* attempt = attempt_at(game, puzzle);
    PictureCard card{tr("Puzzle {}", number), tr_count("{} given", "{} givens", filled_count(puzzle))};
    if (attempt != nullptr) card.detail = tr("In progress");
    if (is_solved) card.detail = tr("Solved in {}", figure_text(Measure::Seconds, result->second));
    card.picture = [&assets = game.context().assets, puzzle, is_solved](
                       ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const int side = std::max(1, std::min(box.w, box.h) / kSheetSize.width);
        const ui::Rect paper = box.centred({side * kSheetSize.width, side * kSheetSize.height});
        for (int cell = 0; const Digit digit : puzzle) {
            painter.fill(paper.cell(cell++, {kSheetSize.width, kSheetSize.height}, side > 4 ? 1 : 0),
                         digit != 0 ? viewport.palette().muted : viewport.palette().track);
        }
        if (is_solved) draw_badge(painter, viewport, paper, assets, "tick", viewport.palette().good);
    };
    return {card, [&game, puzzle](const Variant& /*variant*/) { play_puzzle(game, puzzle); }};
}

}  // namespace

bool has_collections(GameScreen& game) {
    return !kept_files(game.context().profile, game.entry().type).empty();
}

void show_collections(GameScreen& game) {
    const auto solved = std::make_shared<Solved>(solved_puzzles(game));
    const auto is_solved = [&](const Grid& puzzle) { return solved->contains(write_line(puzzle)); };
    Shelves shelves{.title = tr("Collections")};
    for (const std::filesystem::path& file : kept_files(game.context().profile, game.entry().type)) {
        const auto collection = std::make_shared<Collection>(read_kept(file));
        const std::vector<Grid>& puzzles = collection->puzzles;
        const auto current = std::ranges::find(puzzles, givens_of(game.session().game()));
        const auto suggested =
            current != puzzles.end() ? current : std::ranges::find_if_not(puzzles, is_solved);
        Shelf shelf{
            .title = title_of(file) + " · " +
                     tr("{} of {} solved", std::ranges::count_if(puzzles, is_solved), puzzles.size()),
            .count = static_cast<int>(puzzles.size()),
            .item =
                [&game, collection, solved](int index) {
                    return item_of(game, index + 1, collection->puzzles.begin()[index], *solved);
                },
            .suggested = suggested != puzzles.end() ? static_cast<int>(suggested - puzzles.begin()) : 0};
        if (!collection->problem.empty())
            shelf.problem = in_quotes(file.filename().string()) + ": " + collection->problem;
        shelves.all.insert(current != puzzles.end() ? shelves.all.begin() : shelves.all.end(), shelf);
    }
    if (!shelves.all.empty()) game.context().show<ShelfPage>(game, std::move(shelves));
}

std::string place_in_collection(GameScreen& game) {
    const std::optional<Place> place = place_of_game(game);
    return place ? place->title + " · " + tr("Puzzle {} of {}", place->index + 1, place->puzzles.size()) : "";
}

void go_on_with_collection(GameScreen& game) {
    const std::vector<Grid> puzzles = read_collection(game.session().game().origin().source->text).puzzles;
    std::optional<Grid> wanted = first_unsolved(game, puzzles);
    if (wanted == puzzles.front()) wanted.reset();
    for (const Attempt& attempt : game.session().attempts()) {
        const Grid& puzzle = givens_of(*attempt.game);
        if (attempt_at(game, puzzle) == &attempt && std::ranges::count(puzzles, puzzle) > 0) wanted = puzzle;
    }
    if (wanted) play_puzzle(game, *wanted);
}

std::optional<Grid> next_in_collection(GameScreen& game) {
    std::optional<Place> place = place_of_game(game);
    if (!place) return std::nullopt;
    std::ranges::rotate(place->puzzles, place->puzzles.begin() + place->index + 1);
    return first_unsolved(game, place->puzzles);
}

void play_puzzle(GameScreen& game, const Grid& puzzle) {
    if (const Attempt* attempt = attempt_at(game, puzzle))
        return game.change_game(&Session::resume, store::SavedGame{.id = attempt->id});
    game.change_game(&Session::open, game.entry().type.read(write_line(puzzle), {}));
}

}  // namespace fruitdrop::sudoku
