#include "games/fruitdrop/review/review.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <utility>

#include "games/fruitdrop/review/lessons.hpp"
#include "games/fruitdrop/search/goal_search.hpp"

namespace fruitdrop {
namespace {

/// The losses that make a slip and a mistake are shares of par, on top of the search's noise.
constexpr double kSlipLoss = 0.03;
constexpr double kMistakeLoss = 0.08;

/// How far short of the best a search may fall, in points. It grows with what is left to gain and with the
/// fruit left, and shrinks only slowly with the search. tools/measure_coach.cpp checks the verdicts that
/// follow.
double noise_of(const Evaluation& evaluation, const FruitPosition& position) {
    constexpr double kShareOfGain = 0.11;
    constexpr double kUsualFruit = 144;
    constexpr double kUsualNodesAFruit = 10'000;
    if (evaluation.is_exact) return 0;
    const double fruit = position.board.fruit_count();
    const double shortfall =
        kUsualNodesAFruit * fruit / static_cast<double>(std::max<std::int64_t>(1, evaluation.nodes));
    return kShareOfGain * std::max<double>(fruit, evaluation.value - position.points) *
           std::min(1.0, fruit / kUsualFruit) * std::pow(shortfall, shortfall > 1 ? 0.5 : 0.3);
}

/// What was found later in the game could also have been reached from earlier, by the moves played.
void pass_back(const FruitGame& game, Review& review) {
    for (std::size_t move = game.move_count(); move-- > 0;) {
        const Evaluation& after = review.positions[move + 1];
        Evaluation& before = review.positions[move];
        if (!before.line.empty() && before.value > after.value) continue;

        before.value = after.value;
        before.line = {game.moves()[move]};
        before.line.insert(before.line.end(), after.line.begin(), after.line.end());
        before.largest = larger(after.largest, game.removal(move));
    }
}

/// A move that starts the best line loses nothing, because the rest of that line is still open.
void pass_on(const FruitGame& game, Review& review) {
    for (std::size_t move = 0; move < game.move_count(); ++move) {
        const Evaluation& before = review.positions[move];
        const FruitPosition& next = game.position_after(move + 1);
        if (review.loss_at(move) <= 0 || before.line.empty() ||
            game.rule_set().after(game.position_after(move), before.line.front()) != next)
            continue;
        Evaluation rest = evaluate_line(game.rule_set(), next, {before.line.begin() + 1, before.line.end()});
        rest.value = before.value;
        review.positions[move + 1].improve(rest);
    }
}

void conclude(const FruitGame& game, Review& review, const std::stop_token& stop) {
    pass_on(game, review);
    pass_back(game, review);
    review.verdicts.resize(game.move_count());
    for (std::size_t move = 0; move < game.move_count(); ++move)
        review.verdicts[move] = review.verdict_on(review.positions[move].value, review.positions[move + 1],
                                                  game.position_after(move + 1));
    review.is_complete = !stop.stop_requested();
    if (review.is_complete)
        review.lessons = choose_lessons(game, review, [&](std::size_t move) { return review.loss_at(move); });
}

/// A file may give a solution that is wrong, so only its legal moves and the goals that they meet count.
Evaluation evaluate_solution(const FruitGame& game, std::span<const Goal> goals,
                             std::span<const Cell> moves) {
    FruitGame solved = game.restarted();
    for (const Cell move : moves) {
        if (!solved.play(move)) break;
    }
    return {GoalState(solved, goals).goals_met(),
            {solved.moves().begin(), solved.moves().end()},
            solved.largest_group()};
}

class Reviewer {
public:
    Reviewer(const FruitGame& game, const ReviewOptions& options) : game_(game), options_(options) {
        review_.positions.resize(game.move_count() + 1);
        review_.verdicts.resize(game.move_count(), MoveVerdict::Fine);
    }

    Review run() {
        review_.positions.back() =
            evaluate(rules_, game_.position(), options_.nodes / kLongSearches, options_.stop);
        pass_back(game_, review_);
        const std::size_t unsolved = solve_ending();
        review_.par = options_.par ? options_.par : find_par(game_, options_.stop);
        if (!review_.par) return review_;
        review_.positions.front().improve(review_.par->best);
        survey(unsolved);
        int round = 0;
        for (; round < kRounds && check_losses(1); ++round) pass_back(game_, review_);
        // The rest of the budget goes to searching the largest losses again.
        for (; round + 2 <= kRounds && check_losses(2); round += 2) pass_back(game_, review_);

        conclude(game_, review_, options_.stop);
        return review_;
    }

private:
    /// The budget pays for this many long searches. The survey takes some, and each round takes two.
    static constexpr int kLongSearches = 22;
    static constexpr int kRounds = 8;
    static constexpr int kSurveySearches = kLongSearches - 2 * kRounds;

    /// Solves positions exactly, from the end back as far as it can. Returns how many are left unsolved.
    std::size_t solve_ending() {
        constexpr int kSmallBoardCells = 25;
        constexpr std::int64_t kAsManyAsNeeded = 1'000'000'000;
        const bool is_small = game_.board().width() * game_.board().height() <= kSmallBoardCells;
        std::size_t unsolved = review_.positions.size();
        for (; unsolved > 0; --unsolved) {
            const auto exact =
                evaluate_exactly(rules_, game_.position_after(unsolved - 1),
                                 is_small ? kAsManyAsNeeded : options_.nodes / 200, options_.stop);
            if (!exact) break;
            review_.positions[unsolved - 1].improve(*exact);
        }
        pass_back(game_, review_);
        return unsolved;
    }

    /// Gives every position a short search or, in a long game, only every few positions.
    void survey(std::size_t count) {
        constexpr std::size_t kMostSearched = 80;
        constexpr std::size_t kBatch = 6;
        const std::size_t stride = count / kMostSearched + 1;
        const std::int64_t nodes =
            options_.nodes * kSurveySearches / kLongSearches / static_cast<std::int64_t>(count / stride + 1);
        std::vector<std::size_t> batch;
        for (std::size_t index = count; index-- > 0;) {
            if (index % stride == 0) batch.push_back(index);
            if (batch.size() < kBatch && index > 0) continue;
            search_on_two_threads(std::exchange(batch, {}), nodes);
            pass_back(game_, review_);
        }
    }

    /// Before a move is blamed, the better line is tried again after it, and the position after it gets a
    /// long search. Each round does that for the two largest losses. Returns false when none is left to
    /// check.
    bool check_losses(int long_searches) {
        const std::int64_t nodes = options_.nodes / kLongSearches * long_searches;
        const auto is_suspect = [&](std::size_t move) {
            constexpr double kSuspectLoss = 0.04;
            return !review_.positions[move + 1].is_exact &&
                   review_.loss_at(move) >= kSuspectLoss * std::abs(review_.par->best.value);
        };
        // Retrying a line often moves its loss on to the next move, which is then retried in turn.
        int retries = 0;
        for (std::size_t move = 0;
             move < game_.move_count() && retries < kRounds && !options_.stop.stop_requested(); ++move) {
            const Evaluation& before = review_.positions[move];
            if (!is_suspect(move) || std::exchange(retried_[move], before.value) == before.value) continue;
            review_.positions[move + 1].improve(evaluate_by_adapting(rules_, game_.position_after(move),
                                                                     before.line, game_.moves()[move],
                                                                     nodes / kRounds, options_.stop));
            ++retries;
        }
        pass_back(game_, review_);

        std::vector<std::size_t> suspects;
        for (std::size_t move = 0; move < game_.move_count(); ++move) {
            if (is_suspect(move) && review_.positions[move + 1].nodes < nodes) suspects.push_back(move);
        }
        std::ranges::stable_sort(suspects, std::greater(),
                                 [&](std::size_t move) { return review_.loss_at(move); });
        suspects.resize(std::min<std::size_t>(2, suspects.size()));
        // A suspect move is checked by searching the position after it.
        for (std::size_t& move : suspects) ++move;
        search_on_two_threads(suspects, nodes);
        return (retries > 0 || !suspects.empty()) && !options_.stop.stop_requested();
    }

    void search_on_two_threads(const std::vector<std::size_t>& positions, std::int64_t nodes) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t task = next++; task < positions.size() && !options_.stop.stop_requested();
                 task = next++)
                review_.positions[positions[task]].improve(
                    evaluate(rules_, game_.position_after(positions[task]), nodes, options_.stop));
        };
        std::future<void> other = std::async(std::launch::async, work);
        work();
        other.get();
    }

    const FruitGame& game_;
    const FruitRules& rules_ = game_.rule_set();
    const ReviewOptions& options_;
    Review review_;
    /// For each move, the value of the line that was last tried again after it.
    std::vector<std::optional<int>> retried_ = std::vector<std::optional<int>>(game_.move_count());
};

}  // namespace

MoveVerdict Review::verdict_on(int before, const Evaluation& after, const FruitPosition& position) const {
    constexpr int kLeastPar = 10;
    if (!par) return after.is_exact && after.value < before ? MoveVerdict::Mistake : MoveVerdict::Fine;
    const double share =
        (before - after.value - noise_of(after, position)) / std::max(kLeastPar, std::abs(par->best.value));
    if (share >= kMistakeLoss) return MoveVerdict::Mistake;
    return share >= kSlipLoss ? MoveVerdict::Slip : MoveVerdict::Fine;
}

bool Review::is_near_best(int before, const Evaluation& after, const FruitPosition& position) const {
    return par ? verdict_on(before, after, position) == MoveVerdict::Fine : after.value >= before;
}

std::vector<std::size_t> Review::blamed_moves() const {
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        if (verdicts[move] != MoveVerdict::Fine) moves.push_back(move);
    }
    return moves;
}

std::vector<std::size_t> Review::marked_moves() const {
    std::vector<std::size_t> moves = blamed_moves();
    std::ranges::copy_if(lessons, std::back_inserter(moves),
                         [&](std::size_t move) { return verdicts[move] == MoveVerdict::Fine; });
    std::ranges::sort(moves);
    return moves;
}

Review review_game(const FruitGame& game, const ReviewOptions& options) {
    return Reviewer(game, options).run();
}

Review first_look_at(const FruitGame& game, ReviewOptions options) {
    constexpr int kShareOfBudget = 16;
    options.nodes /= kShareOfBudget;
    Review review = review_game(game, options);
    if (!std::exchange(review.is_complete, false)) return review;
    // Short searches fall far short on a full board, so a loss counts for less the more noise it may hold.
    review.lessons = choose_lessons(game, review, [&](std::size_t move) {
        const double loss = review.loss_at(move);
        return loss * loss / (loss + noise_of(review.positions[move + 1], game.position_after(move + 1)));
    });
    std::ranges::fill(review.verdicts, MoveVerdict::Fine);
    return review;
}

Review review_goals(const FruitGame& game, std::span<const Goal> goals, const ReviewOptions& options) {
    // The search for goals runs on the plain core, where a node costs far more.
    constexpr int kNodeCost = 20;
    const std::int64_t nodes = options.nodes / kNodeCost / static_cast<std::int64_t>(game.move_count() + 1);
    Review review;
    FruitGame at = game;
    int most = static_cast<int>(goals.size());
    for (std::size_t move = 0; move <= game.move_count(); ++move) {
        at.seek(move);
        const Evaluation& here =
            review.positions.emplace_back(evaluate_goals({at, goals}, most, nodes, options.stop));
        if (here.is_exact) most = here.value;
    }
    const Evaluation solution = evaluate_solution(game, goals, options.solution);
    if (solution.value > review.positions.front().value) review.positions.front() = solution;
    conclude(game, review, options.stop);
    return review;
}

}  // namespace fruitdrop
