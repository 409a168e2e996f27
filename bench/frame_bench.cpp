// Times frames in a real 1280x800 window with the software renderer, on a simulated clock. The coach thinks
// throughout the frames that are timed.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <thread>

#include "cli/game_list.hpp"
#include "core/random.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/app.hpp"
#include "shell/screen/game_screen.hpp"
#include "ui/window.hpp"

namespace fruitdrop::bench {
namespace {

using namespace std::chrono_literals;

/// Returns the folder that bench/run fills with 50,000 finished games. Without one, nothing is stored.
std::optional<std::filesystem::path> data_folder() {
    const char* folder = std::getenv("FRUITDROP_BENCH_DATA");
    return folder != nullptr ? std::optional<std::filesystem::path>(folder) : std::nullopt;
}

class Bench {
public:
    explicit Bench(const DealOptions& options)
        : app_(assets_, window_, profile_,
               {.games = cli::all_games(), .game = std::make_unique<FruitGame>(options)}) {
        frame();
        app_.open_audio(now_);
    }

    GameScreen& screen() { return app_.context().screens.game(); }
    const FruitGame& game() { return static_cast<const FruitGame&>(screen().session().game()); }
    App& app() { return app_; }

    void press(SDL_Keycode key) { app_.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}}, now_); }

    /// Picks the largest of a few random groups, as a player would.
    Cell choose_move() {
        const Board& board = game().board();
        Group best;
        for (int tried = 0; tried < 8 || best.size() < kSmallestGroup; ++tried) {
            Group group = find_group(
                board, {random_.between(0, board.width() - 1), random_.between(0, board.height() - 1)});
            if (group.size() > best.size()) best = std::move(group);
        }
        return best.front();
    }

    /// Returns the milliseconds that it takes to make `move`, if any, and to draw and show the next frame.
    double frame(std::optional<Cell> move = std::nullopt, ui::Time later = 16ms) {
        const auto start = std::chrono::steady_clock::now();
        if (move) screen().play(FruitRules::write_move(*move));
        now_ += later;
        app_.draw(now_);
        window_.present();
        SDL_PumpEvents();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }

private:
    Assets assets_ = load_assets();
    Profile profile_{data_folder()};
    ui::Window window_{"", ui::kUsualWindow, ui::RendererChoice::Software};
    App app_;
    ui::Time now_{0};
    Random random_{1};
};

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

double resident_mib() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") continue;
    double kib = 0;
    status >> kib;
    return kib / 1024;
}

void frames_in_animation(benchmark::State& state) {
    constexpr int kFramesAMove = 20;
    const int side = static_cast<int>(state.range(0));
    DealOptions options{.size = {side, side}, .kinds = static_cast<int>(state.range(1))};
    Bench bench(options);
    bench.app().start_advisors();
    std::vector<double> times;
    while (state.KeepRunning()) {
        ++options.seed;
        if (bench.game().outcome().over)
            bench.screen().change_game(&Session::open, std::make_unique<FruitGame>(options));
        for (int frame = 0; frame < kFramesAMove; ++frame) {
            // Frames are paced as in the window's loop, which decides how the coach shares the cores.
            const auto next = std::chrono::steady_clock::now() + 16ms;
            times.push_back(bench.frame(frame == 0 ? std::optional(bench.choose_move()) : std::nullopt));
            std::this_thread::sleep_until(next);
        }
    }
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p99_ms"] = percentile(times, 99);
    state.counters["worst_ms"] = percentile(times, 100);
}

/// Times a move and every frame that follows it, in a new window, so that no picture is cached yet. The
/// processor's time is given too, since other programs disturb it less.
void time_scene(benchmark::State& state, const std::string& board, Cell cell) {
    std::vector<double> times;
    std::vector<double> processor_times;
    while (state.KeepRunning()) {
        Bench bench(DealOptions{});
        bench.screen().change_game(&Session::open, std::make_unique<FruitGame>(read_game(board)));
        bench.frame();
        bench.app().context().backdrop.wait_until_idle();
        while (bench.screen().next_change() != ui::kNever) bench.frame(std::nullopt, 500ms);
        bench.frame(std::nullopt, 5s);
        for (std::optional<Cell> move = cell; move || bench.screen().next_change() != ui::kNever;
             move.reset()) {
            const std::clock_t before = std::clock();
            times.push_back(bench.frame(move));
            processor_times.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        }
    }
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p99_ms"] = percentile(times, 99);
    state.counters["cpu_median_ms"] = percentile(processor_times, 50);
    state.counters["cpu_p99_ms"] = percentile(processor_times, 99);
}

/// Returns a square board of one kind of fruit, under `mixed_rows` rows of pairs of the other kinds.
std::string one_large_group(int side, int mixed_rows) {
    std::string rows;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            rows += y < mixed_rows ? static_cast<char>('2' + (x / 2 + y) % 4) : '1';
        rows += '\n';
    }
    return rows;
}

void largest_pop(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    time_scene(state, one_large_group(side, side / 2), {side / 2, side / 4});
}

/// One pop clears the board, so that the shower falls over its juice and over the ending.
void largest_celebration(benchmark::State& state) {
    time_scene(state, "goal: clear\ngoal: harvest 1\ngoal: group 25\n" + one_large_group(10, 0), {4, 4});
}

/// Plays by hints, or in Conveyor by dropping whatever is caught.
void puzzle_frames(benchmark::State& state, const char* name) {
    Bench bench(DealOptions{});
    AppContext& context = bench.app().context();
    context.screens.turn_to(context.screens.screen_of(context.game_named(name)));
    bench.app().start_advisors();
    context.screens.game().session().note_help();
    bench.frame();
    std::vector<double> times;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const auto next = std::chrono::steady_clock::now() + 16ms;
        if (frame % 10 == 0) bench.press(frame % 30 == 0 ? SDLK_h : SDLK_SPACE);
        times.push_back(bench.frame());
        std::this_thread::sleep_until(next);
    }
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p99_ms"] = percentile(times, 99);
}

/// Each window plays one move muted, so that only the sound is new in the frame that is compared.
void first_sound(benchmark::State& state) {
    std::vector<double> first;
    std::vector<double> later;
    while (state.KeepRunning()) {
        Bench bench(DealOptions{});
        const Cell move = bench.choose_move();
        for (int round = 0; round < 6; ++round) {
            bench.app().context().settings().muted = round == 0;
            std::this_thread::sleep_for(100ms);
            const double time = bench.frame(move);
            if (round > 0) (round == 1 ? first : later).push_back(time);
            bench.app().context().settings().muted = true;
            bench.press(SDLK_z);
            bench.frame(std::nullopt, 5s);
        }
    }
    state.counters["first_ms"] = percentile(first, 50);
    state.counters["later_ms"] = percentile(later, 50);
}

void memory_over_games(benchmark::State& state) {
    Bench bench(DealOptions{});
    for (int game = 1; state.KeepRunning(); ++game) {
        while (!bench.game().outcome().over) {
            const Cell move = bench.choose_move();
            if (bench.game().moves().size() % 12 == 0) {
                bench.frame(move, 120ms);
            } else {
                bench.screen().play(FruitRules::write_move(move));
            }
        }
        bench.frame(std::nullopt, 5s);
        bench.screen().change_game(&Session::deal_another);
        if (game == 100 || game % 500 == 0) state.counters["MiB_at_" + std::to_string(game)] = resident_mib();
    }
}

void scores_screen_opens(benchmark::State& state) {
    while (state.KeepRunning()) {
        Bench bench(DealOptions{});
        const auto start = std::chrono::steady_clock::now();
        bench.press(SDLK_s);
        bench.frame();
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

BENCHMARK(memory_over_games)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(frames_in_animation)
    ->Args({15, 5})
    ->Args({64, 5})
    ->Args({64, 2})
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(largest_pop)->Arg(8)->Arg(15)->Arg(64)->Iterations(8)->Unit(benchmark::kMillisecond);
BENCHMARK(largest_celebration)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(scores_screen_opens)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(puzzle_frames, mahjong, "mahjong")->Iterations(400);
BENCHMARK_CAPTURE(puzzle_frames, slide, "slide")->Iterations(400);
BENCHMARK_CAPTURE(puzzle_frames, sudoku, "sudoku")->Iterations(400);
BENCHMARK_CAPTURE(puzzle_frames, conveyor, "conveyor")->Iterations(400);
BENCHMARK(first_sound)->Iterations(9)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
