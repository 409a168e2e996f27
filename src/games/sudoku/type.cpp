#include "games/sudoku/type.hpp"

#include "engine/deeds.hpp"
#include "engine/game_type_of.hpp"
#include "games/sudoku/design_advisor.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/solver.hpp"

namespace fruitdrop::sudoku {
namespace {

std::size_t read_count(std::string_view text) {
    return number_between<std::size_t>(1, 1'000'000'000)(text);
}

/// Prints a line for each puzzle of the file as it is read.
void answer_each(const Arguments& arguments, std::ostream& out,
                 const std::function<std::string(const Grid&)>& answer) {
    with_input(*arguments.file(), [&](std::FILE* file) {
        for_each_puzzle(file, [&](const Grid& puzzle) { print_line(out, answer(puzzle)); });
    });
}

void run_solve(const Arguments& arguments, std::ostream& out) {
    answer_each(arguments, out, [](const Grid& puzzle) {
        const std::vector<Grid> found = solutions(puzzle, 1);
        return found.empty() ? "none" : write_line(found.front());
    });
}

void run_count(const Arguments& arguments, std::ostream& out) {
    const std::size_t limit = arguments.value("--limit", read_count).value_or(1000);
    answer_each(arguments, out,
                [&](const Grid& puzzle) { return std::to_string(count_solutions(puzzle, limit)); });
}

void run_deal(const Arguments& arguments, std::ostream& out) {
    const Variant variant = canonical_variant(arguments.variant(Rules::options()), Rules::options());
    const std::uint64_t seed = arguments.seed();
    for (std::size_t number = 0; number < arguments.value("--count", read_count).value_or(1); ++number)
        print_line(out, write_line(Rules::deal(variant, seed + number).givens));
}

std::vector<Command> commands() {
    const Flag limit{"--limit", "N", tr("Where counting stops; 1000 unless given"), read_count};
    const Flag count{"--count", "N", tr("How many; each takes the next seed"), read_count};
    return {{"solve", tr("Print a solution of each puzzle"), file_operand(), {}, run_solve},
            {"count", tr("Print how many solutions each puzzle has"), file_operand(), {limit}, run_count},
            {"deal",
             tr("Print puzzles that have one solution"),
             {},
             {option_flag(Rules::options().front()), seed_flag(), count},
             run_deal}};
}

std::vector<Medal> medals(const Deeds& deeds) {
    return {{"cloud-nine", tr("Cloud Nine"), tr("Solve a Sudoku."), deeds.in_all(Rules::kName).won},
            {"sharp-pencil", tr("Sharp Pencil"), tr("Solve an expert Sudoku, without help."),
             deeds.unaided(Rules::kName, having("expert")).won}};
}

std::vector<std::string> file_endings() {
    return {".sdk", ".sdm", ".sdx", ".ss"};
}

/// The game and the designer both share a grid as a bare line, which any Sudoku program reads.
template <typename R>
class SudokuType final : public GameTypeOf<R> {
public:
    using GameTypeOf<R>::GameTypeOf;

    [[nodiscard]] std::string text_to_share(const Game& game,
                                            const store::AttemptInfo& /*info*/) const override {
        return R::write_start(static_cast<const GameOf<R>&>(game).position());
    }
    /// A design is saved in a form that other Sudoku programs read.
    [[nodiscard]] FileToSave file_to_save(const Game& game, const store::AttemptInfo& info) const override {
        if constexpr (std::is_same_v<R, Design>) return {"sudoku-", ".sdk", write_rows(position_of<R>(game))};
        return GameType::file_to_save(game, info);
    }
};

}  // namespace

const GameType& type() {
    static const SudokuType<Rules> type({.title = translatable("Sudoku"),
                                         .measure = Measure::Seconds,
                                         .endings = file_endings(),
                                         .recognises = looks_like_sudoku,
                                         .commands = commands,
                                         .medals = medals});
    return type;
}

const GameType& design_type() {
    static const SudokuType<Design> type({.title = translatable("Sudoku designer"),
                                          .measure = Measure::Moves,
                                          .endings = file_endings(),
                                          .recognises = looks_like_sudoku,
                                          .make_advisor = make_advisor<DesignAdvisor>});
    return type;
}

}  // namespace fruitdrop::sudoku
