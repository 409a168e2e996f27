// Prints how far the coach can be trusted, on default deals.
// Usage: measure_coach verdicts|solver|reasons GAMES
#include <iostream>
#include <map>
#include <span>

#include "games/fruitdrop/review/review_words.hpp"
#include "solver/solver.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop {
namespace {

/// Returns a game by one of the model players, who take turns by `number`.
FruitGame model_game(int number) {
    Random random(static_cast<std::uint64_t>(number));
    return played_by(kModelPlayers.begin()[number % 3],
                     FruitGame(DealOptions{.seed = 3000 + static_cast<std::uint64_t>(number)}), random);
}

void print_verdicts(int games) {
    std::map<MoveVerdict, std::map<MoveVerdict, int>> counts;

    for (int number = 0; number < games; ++number) {
        const FruitGame game = model_game(number);

        const Review usual = review_game(game);
        const Review longer = review_game(game, {.nodes = 10 * kUsualReviewNodes, .par = usual.par});

        for (std::size_t move = 0; move < game.move_count(); ++move)
            ++counts[usual.verdicts[move]][longer.verdicts[move]];
    }
    for (auto& [verdict, later] : counts) {
        std::cout << fmt::format("{:8} is later fine {}, a slip {}, a mistake {}\n", name_of(verdict),
                                 later[MoveVerdict::Fine], later[MoveVerdict::Slip],
                                 later[MoveVerdict::Mistake]);
    }
}

void print_solver_verdicts(int games) {
    std::map<MoveVerdict, int> counts;
    for (int number = 0; number < games; ++number) {
        FruitGame game = model_game(number).restarted();
        for (const Cell move :
             solver::solve(game.start(), game.rules(), game.style(), {.nodes = 1'000'000, .threads = 2})
                 .moves)
            game.play(move);
        for (const MoveVerdict verdict : review_game(game).verdicts) ++counts[verdict];
    }
    for (const auto& [verdict, count] : counts)
        std::cout << fmt::format("{:8} {}\n", name_of(verdict), count);
}

/// The games follow the line of par, as hints do.
void print_reasons(int games) {
    std::map<Reason::Type, int> counts;
    int all = 0;
    for (int number = 0; number < games; ++number) {
        FruitGame game = model_game(number).restarted();
        SentencePicker picker;
        for (std::vector<Cell> line = find_par(game).value().best.line; !line.empty();
             line.erase(line.begin()), ++all) {
            const Evaluation ahead = evaluate_line(game.rule_set(), game.position(), line);
            ++counts[picker.choose(reasons_for_line(game, ahead, {}), KindNames::Fruit).type];
            game.play(line.front());
        }
    }
    for (const auto& [type, count] : counts)
        std::cout << fmt::format("{:15} {:5} {:4.1f}%\n", name_of(type), count, 100.0 * count / all);
}

int measure(std::span<char*> words) {
    const std::map<std::string, void (*)(int)> tasks{
        {"verdicts", print_verdicts}, {"solver", print_solver_verdicts}, {"reasons", print_reasons}};
    const int games = words.size() == 2 ? to_number<int>(words[1]).value_or(0) : 0;
    if (games <= 0 || !tasks.contains(words[0])) {
        std::cerr << "usage: measure_coach verdicts|solver|reasons GAMES\n";
        return 2;
    }
    tasks.at(words[0])(games);
    return 0;
}

}  // namespace

}  // namespace fruitdrop

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    return fruitdrop::measure(std::span(words, static_cast<std::size_t>(count)).subspan(1));
}
