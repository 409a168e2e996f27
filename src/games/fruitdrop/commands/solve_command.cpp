#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "base/platform.hpp"
#include "base/translate.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/commands/game_json.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"
#include "games/fruitdrop/search/goal_search.hpp"
#include "games/fruitdrop/search/refill_advice.hpp"
#include "games/fruitdrop/search/solving.hpp"

namespace fruitdrop {
namespace {

/// Turns Ctrl+C into a stop request. A signal handler may only set a flag, so a thread watches the flag.
class Interrupt {
public:
    Interrupt() : earlier_handler_(std::signal(SIGINT, [](int /*signal*/) { pressed = true; })) {}
    ~Interrupt() {
        std::signal(SIGINT, earlier_handler_);
        watcher_.request_stop();
        watcher_.join();
        pressed = false;
    }
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    static inline std::atomic<bool> pressed = false;

    void (*earlier_handler_)(int);
    std::stop_source source_;
    std::jthread watcher_{[this](const std::stop_token& done) {
        while (!done.stop_requested() && !pressed) std::this_thread::sleep_for(std::chrono::milliseconds(5));
        if (pressed) source_.request_stop();
    }};
};

/// The goals that one line has to meet. With none, the search is for the highest score.
using Goals = std::vector<Goal>;

Goals read_goal_flag(std::string_view text) {
    return to_lower(text) == "score" ? Goals() : Goals{read_goal(text)};
}

bool is_clearing(const Goals& goals) {
    return goals == Goals{Goal{Goal::Type::Clear}};
}

/// A goal from --goal becomes the game's own, so that what is printed says whether it was met. The words
/// `score` and `clear` leave the game as it is.
Goals choose_goals(FruitGame& game, const Arguments& arguments) {
    if (!arguments.has("--goal")) return game.goals();
    Goals goals = read_goal_flag(arguments.text("--goal"));
    if (is_clearing(goals) && game.style().refills)
        throw UsageError(
            tr("--goal clear needs the standard or shifter style, where no unseen fruit comes in"));
    if (!goals.empty() && !is_clearing(goals))
        game.set_level_info(
            {.name = game.level_info().name, .goals = {read_goal_for(game, arguments.text("--goal"))}});
    return goals;
}

solver::Solution search_and_play(FruitGame& game, const Goals& goals, solver::Options options) {
    solver::Solution solution;
    if (goals.empty() && game.style().refills) {
        if (!game.is_over()) solution = refill_advice(game.rule_set(), game.position(), options);
    } else if (goals.empty() || (is_clearing(goals) && !game.style().refills)) {
        options.goal = goals.empty() ? solver::Goal::Score : solver::Goal::Clear;
        solution = solve(game.rule_set(), game.position(), options);
    } else {
        const auto started = std::chrono::steady_clock::now();
        const Evaluation found = search_goals({game, goals}, static_cast<int>(goals.size()), options);
        solution = {found.line, {}, found.is_exact, found.nodes, std::chrono::steady_clock::now() - started};
    }
    for (const Cell move : solution.moves) game.play(move);
    solution.outcome = game.outcome();
    return solution;
}

std::string_view answer_to(const Goals& goals, const FruitGame& game, bool proven) {
    if (goals.empty()) return "";
    if (goals_in_state(game, goals, GoalProgress::State::Met) != goals) return proven ? "none" : "unknown";
    return is_clearing(goals) ? "cleared" : "met";
}

std::string comment_on(const FruitGame& game, const solver::Solution& solution, std::string_view answer) {
    const std::string score = fmt::format("# score: {}", solution.outcome.score);
    if (!answer.empty()) return fmt::format("{}\n# answer: {}\n", score, answer);
    if (game.style().refills) return score + " (after the next move)\n";
    return score + (solution.proven ? " (proven best)\n" : " (best found)\n");
}

constexpr int kMostThreads = 256;
constexpr auto kReadSeconds = number_between(0.001, 1e6);
constexpr auto kReadThreads = number_between(1, kMostThreads);

void run_solve(const Arguments& arguments, std::ostream& out) {
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
    solver::Options options{.time = solver::Seconds(arguments.value("--time", kReadSeconds).value_or(2)),
                            .nodes = arguments.value("--nodes", kReadNodes),
                            .threads = arguments.value("--threads", kReadThreads).value_or(cores)};
    // Every file is read first, so that a bad one is not found only after a long search.
    std::vector<std::pair<FruitGame, Goals>> tasks;
    for (const std::string& source : arguments.operands) {
        for (FruitGame& game : load_each_game(source, overrides_in(arguments))) {
            const Goals goals = choose_goals(game, arguments);
            tasks.emplace_back(std::move(game), goals);
        }
    }

    const Interrupt interrupt;
    options.stop = interrupt.token();
    constexpr std::string_view kWipeLine = "\r\x1b[K";
    if (errors_go_to_a_terminal()) {
        options.progress = [&](int score, solver::Seconds time) {
            std::cerr << kWipeLine
                      << tr("{} s: {} points so far", fmt::format("{:.1f}", time.count()), score);
        };
    }
    for (auto& [game, goals] : tasks) {
        const solver::Solution solution = search_and_play(game, goals, options);
        if (options.progress) std::cerr << kWipeLine;
        const std::string_view answer = answer_to(goals, game, solution.proven);
        if (arguments.has("--json")) {
            out << solution_json(game, solution, answer);
        } else {
            out << (&game == &tasks.front().first ? "" : "\n") << comment_on(game, solution, answer)
                << write_game_file(game);
        }
        out.flush();
        if (options.stop.stop_requested()) return;
    }
}

}  // namespace

Command solve_command() {
    Command command{
        "solve", tr("Finish each game as well as the solver can"), game_operand(),
        with_rule_flags(
            {{"--goal", "GOAL",
              tr("score, or a goal such as clear or \"group 9 in 5\"; the file's own unless given"),
              read_goal_flag},
             {"--time", "SECONDS", tr("For each game; 2 unless given"), kReadSeconds},
             {.name = "--nodes",
              .value_name = "N",
              .help = tr("In place of a time, for an answer that is always the same"),
              .check = kReadNodes,
              .excludes = "--time"},
             {"--threads", "N", tr("One for each core unless given"), kReadThreads},
             json_flag()}),
        run_solve};
    command.operand.repeats = true;
    return command;
}

}  // namespace fruitdrop
