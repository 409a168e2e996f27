#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "base/translate.hpp"
#include "cli/commands.hpp"
#include "cli/game_json.hpp"
#include "games/fruitdrop/game_source.hpp"

namespace fruitdrop::cli {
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

std::string comment_on(const Game& game, const solver::Solution& solution, solver::Goal goal) {
    const std::string score = fmt::format("# score: {}", solution.outcome.score);
    if (game.style().refills) return score + " (after the next move)\n";
    if (goal == solver::Goal::Clear)
        return fmt::format("{}\n# answer: {}\n", score, clearing_answer(solution));
    return score + (solution.proven ? " (proven best)\n" : " (best found)\n");
}

}  // namespace

void run_solve(const Arguments& arguments, std::ostream& out) {
    // All are read first, so that a bad file is not found only after a long search.
    std::vector<Game> games;
    for (const std::string& source : arguments.games) {
        games.push_back(load_game(source, arguments.overrides));
        if (games.back().style().refills && arguments.search.goal == solver::Goal::Clear) {
            throw UsageError(
                tr("--goal clear needs the standard or shifter style, where no unseen fruit comes in"));
        }
    }

    const Interrupt interrupt;
    solver::Options options = arguments.search;
    options.stop = interrupt.token();
    constexpr std::string_view kWipeLine = "\r\x1b[K";
    if (isatty(STDERR_FILENO) != 0) {
        options.progress = [&](int score, solver::Seconds time) {
            std::cerr << kWipeLine
                      << tr("{} s: {} points so far", fmt::format("{:.1f}", time.count()), score);
        };
    }
    for (Game& game : games) {
        const solver::Solution solution = solver::solve(game.position(), game.rules(), game.style(), options);
        if (options.progress) std::cerr << kWipeLine;
        for (const Cell move : solution.moves) game.play(move);
        if (arguments.json) {
            out << solution_json(game, solution, options.goal);
        } else {
            out << (&game == games.data() ? "" : "\n") << comment_on(game, solution, options.goal)
                << write_game_file(game);
        }
        out.flush();
        if (options.stop.stop_requested()) return;
    }
}

}  // namespace fruitdrop::cli
