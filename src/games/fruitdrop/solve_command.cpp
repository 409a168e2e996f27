#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "base/translate.hpp"
#include "games/fruitdrop/commands.hpp"
#include "games/fruitdrop/game_json.hpp"
#include "games/fruitdrop/game_source.hpp"

namespace fruitdrop {
namespace {

/// Turns Ctrl+C into a stop request while it lives. A signal handler may only set a flag, so a thread watches
/// that.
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

std::string comment_on(const FruitGame& game, const solver::Solution& solution, solver::Goal goal) {
    const std::string score = fmt::format("# score: {}", solution.outcome.score);
    if (game.style().refills) return score + " (after the next move)\n";
    if (goal == solver::Goal::Clear)
        return fmt::format("{}\n# answer: {}\n", score, clearing_answer(solution));
    return score + (solution.proven ? " (proven best)\n" : " (best found)\n");
}

solver::Goal read_solver_goal(std::string_view text) {
    if (to_lower(text) == "score") return solver::Goal::Score;
    if (to_lower(text) == "clear") return solver::Goal::Clear;
    throw InputError(tr("unknown goal {}; choose from {}", in_quotes(text), "score, clear"));
}

constexpr int kMostThreads = 256;
constexpr auto kReadSeconds = number_between(0.001, 1e6);
constexpr auto kReadNodes = number_between<std::int64_t>(1, 1'000'000'000'000);
constexpr auto kReadThreads = number_between(1, kMostThreads);

void run_solve(const Arguments& arguments, std::ostream& out) {
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
    solver::Options options{.goal = arguments.value("--goal", read_solver_goal).value_or(solver::Goal::Score),
                            .time = solver::Seconds(arguments.value("--time", kReadSeconds).value_or(2)),
                            .nodes = arguments.value("--nodes", kReadNodes),
                            .threads = arguments.value("--threads", kReadThreads).value_or(cores)};
    // All are read first, so that a bad file is not found only after a long search.
    std::vector<FruitGame> games;
    for (const std::string& source : arguments.operands) {
        games.push_back(load_game(source, overrides_in(arguments)));
        if (games.back().style().refills && options.goal == solver::Goal::Clear) {
            throw UsageError(
                tr("--goal clear needs the standard or shifter style, where no unseen fruit comes in"));
        }
    }

    const Interrupt interrupt;
    options.stop = interrupt.token();
    constexpr std::string_view kWipeLine = "\r\x1b[K";
    if (isatty(STDERR_FILENO) != 0) {
        options.progress = [&](int score, solver::Seconds time) {
            std::cerr << kWipeLine
                      << tr("{} s: {} points so far", fmt::format("{:.1f}", time.count()), score);
        };
    }
    for (FruitGame& game : games) {
        const solver::Solution solution = solver::solve(game.position(), game.rules(), game.style(), options);
        if (options.progress) std::cerr << kWipeLine;
        for (const Cell move : solution.moves) game.play(move);
        if (arguments.has("--json")) {
            out << solution_json(game, solution, options.goal);
        } else {
            out << (&game == games.data() ? "" : "\n") << comment_on(game, solution, options.goal)
                << write_game_file(game);
        }
        out.flush();
        if (options.stop.stop_requested()) return;
    }
}

}  // namespace

Command solve_command() {
    Command command{"solve", tr("Finish each game as well as the solver can"), game_operand(),
                    with_rule_flags({{"--goal", "NAME", "score, clear", read_solver_goal},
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
