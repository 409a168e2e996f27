#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <ostream>
#include <thread>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "shell/puzzle_list.hpp"

namespace fruitdrop::cli {
namespace {

using Command = void (*)(const Arguments&, std::ostream&);

ui::Extent read_window(std::string_view text) {
    const Size size = read_size(text, {ui::kSmallestWindow.w, ui::kSmallestWindow.h}, {7680, 7680});
    return {size.width, size.height};
}

ui::RendererChoice read_renderer(std::string_view text) {
    const std::string name = to_lower(text);
    if (name == "auto") return ui::RendererChoice::Auto;
    if (name == "software") return ui::RendererChoice::Software;
    if (name == "gpu") return ui::RendererChoice::Gpu;
    throw InputError(tr("unknown renderer {}; choose from {}", in_quotes(text), "auto, software, gpu"));
}

solver::Goal read_goal(std::string_view text) {
    if (to_lower(text) == "score") return solver::Goal::Score;
    if (to_lower(text) == "clear") return solver::Goal::Clear;
    throw InputError(tr("unknown goal {}; choose from {}", in_quotes(text), "score, clear"));
}

class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "fruitdrop " FRUITDROP_VERSION);
        app_.require_subcommand(0, 1);
        // So that a command accepts the program's own flags after its name.
        app_.fallthrough();
        add_value(app_, "--renderer", "NAME", tr("How the window is drawn: {}", "auto, software, gpu"),
                  arguments_.renderer, read_renderer);

        app_.add_option("--data-dir", arguments_.data_folder,
                        tr("Where scores, settings and themes are kept"))
            ->type_name("FOLDER");

        CLI::App& play = add_command("play", tr("Open the window on a game, or on a new deal"), run_play);
        add_game(play);
        add_deal_flags(play);

        CLI::App& deal = add_command("deal", tr("Print a new game"), run_deal);
        add_deal_flags(deal);
        add_json_flag(deal);

        CLI::App& replay =
            add_command("replay", tr("Play a game's moves, and print the board and score"), run_replay);
        add_game(replay)->required();
        add_rule_flags(replay);
        replay.add_option("--moves", arguments_.moves,
                          tr("Moves to play after the game's own, such as \"a1 c2\""));
        add_json_flag(replay);

        add_solve();
        add_json_flag(add_command("export", tr("Print the game last played in the window"), run_export));

        CLI::App& scores = add_command("scores", tr("Print the finished games"), run_scores);
        add_json_flag(scores);
        scores.add_flag("--csv", arguments_.csv, tr("Print comma-separated values"))->excludes("--json");

        CLI::App& screenshot =
            add_command("screenshot", tr("Draw the play screen to a PNG file"), run_screenshot);
        add_game(screenshot)->required();
        screenshot.add_option("-o,--output", arguments_.output, tr("The file to write"))
            ->required()
            ->type_name("FILE.png");
        add_value(screenshot, "--window", "WxH", tr("The size in pixels"), arguments_.window, read_window);
        screenshot.add_option("--theme", arguments_.theme, tr("Such as {}", "fruit, marbles, high-contrast"))
            ->type_name("NAME");
        add_rule_flags(screenshot);

        add_puzzles();
    }

    void run(std::vector<std::string> words, std::ostream& out) {
        std::ranges::reverse(words);
        try {
            app_.parse(words);
        } catch (const CLI::Success& help_or_version) {
            app_.exit(help_or_version, out, out);
            return;
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        command_(arguments_, out);
    }

private:
    CLI::App& add_command(const std::string& name, const std::string& help, Command command) {
        return *app_.add_subcommand(name, help)->callback([this, command] { command_ = command; });
    }

    void add_puzzles() {
        for (const app::PuzzleEntry* puzzle : app::all_puzzles()) add_puzzle(*puzzle);

        CLI::App& mahjong_deal = add_task("mahjong", "deal", tr("Print a deal that can be won"),
                                          run_mahjong_deal, {"layout", "set"});
        add_seed_flag(mahjong_deal);
        add_json_flag(mahjong_deal);
        add_file(add_task("slide", "solve",
                          tr("Print the tiles to move for each board, with the gap first unless told"),
                          run_slide_solve, {"blank"}))
            ->required();
        add_file(
            add_task("lights", "solve", tr("Print the fewest presses that put out a grid"), run_lights_solve))
            ->required();
        add_sudoku_tasks();
    }

    void add_sudoku_tasks() {
        const auto read_count = number_between<std::size_t>(1, 1'000'000'000);
        add_file(add_task("sudoku", "solve", tr("Print a solution of each puzzle"), run_sudoku_solve))
            ->required();
        CLI::App& count =
            add_task("sudoku", "count", tr("Print how many solutions each puzzle has"), run_sudoku_count);
        add_file(count)->required();
        add_value(count, "--limit", "N", tr("Where counting stops; 1000 unless given"), arguments_.limit,
                  read_count);
        CLI::App& deal = add_task("sudoku", "deal", tr("Print puzzles that have one solution"),
                                  run_sudoku_deal, {"level"});
        add_seed_flag(deal);
        add_value(deal, "--count", "N", tr("How many; each takes the next seed"), arguments_.count,
                  read_count);
    }

    void add_puzzle(const app::PuzzleEntry& puzzle) {
        CLI::App& command = *app_.add_subcommand(puzzle.name, tr("Open the window on {}", tr(puzzle.title)));
        // This runs before a task's own callback.
        command.preparse_callback([this, &puzzle](std::size_t /*words_left*/) {
            arguments_.puzzle = &puzzle;
            command_ = run_puzzle;
        });
        command.require_subcommand(0, 1);
        add_file(command);
        if (!puzzle.options.empty()) add_seed_flag(command);
        for (const Option& option : puzzle.options) add_option_flag(command, option);
    }

    /// A command of a puzzle that needs no window, with a flag for each of the options that `keys` name.
    CLI::App& add_task(const std::string& puzzle, const std::string& name, const std::string& help,
                       Command command, const std::set<std::string>& keys = {}) {
        CLI::App& task = *app_.get_subcommand(puzzle)->add_subcommand(name, help)->callback([this, command] {
            command_ = command;
        });
        for (const Option& option : app::puzzle_named(puzzle).options) {
            if (keys.contains(option.key)) add_option_flag(task, option);
        }
        return task;
    }

    void add_option_flag(CLI::App& command, const Option& option) {
        const auto choose = [this, &option](const std::string& text) {
            const bool is_listed = option.index_of(to_lower(text)) < option.values.size();
            std::error_code not_a_path;
            if (option.or_file && !is_listed &&
                (text == "-" || has_any(text, "./") || std::filesystem::exists(text, not_a_path))) {
                arguments_.game = text;
            } else {
                arguments_.choices[option.key] = option.read(text);
            }
        };
        add_flag_with(command, "--" + option.key, option.or_file ? "NAME|FILE" : "NAME",
                      join(option.values, ", "), choose);
    }

    CLI::Option* add_file(CLI::App& command) {
        return add_game(command, "FILE", tr("A file, or - for standard input"));
    }

    void add_solve() {
        constexpr int kMostThreads = 256;
        constexpr double kMostSeconds = 1e6;
        constexpr std::int64_t kMostNodes = 1'000'000'000'000;
        solver::Options& search = arguments_.search;
        search.time = std::chrono::seconds(2);
        search.threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);

        CLI::App& solve = add_command("solve", tr("Finish each game as well as the solver can"), run_solve);
        solve.add_option("GAME", arguments_.games, game_help())->required()->type_name("");
        add_rule_flags(solve);
        add_value(solve, "--goal", "NAME", "score, clear", search.goal, read_goal);
        add_value(solve, "--time", "SECONDS", tr("For each game; 2 unless given"), search.time,
                  [=](std::string_view text) {
                      return solver::Seconds(number_between(0.001, kMostSeconds)(text));
                  });
        add_value(solve, "--nodes", "N", tr("In place of a time, for an answer that is always the same"),
                  search.nodes, number_between<std::int64_t>(1, kMostNodes));
        solve.get_option("--nodes")->excludes("--time");
        add_value(solve, "--threads", "N", tr("One for each core unless given"), search.threads,
                  number_between(1, kMostThreads));
        add_json_flag(solve);
    }

    static std::string game_help() {
        return tr("A file, - for standard input, a share code or a Tatham game ID");
    }

    CLI::Option* add_game(CLI::App& command, const char* name = "GAME",
                          const std::string& help = game_help()) {
        const std::function<void(const std::string&)> store = [this](const std::string& text) {
            arguments_.game = text;
        };
        return command.add_option_function(name, store, help)->type_name("");
    }

    void add_rule_flags(CLI::App& command) {
        add_value(command, "--rules", "NAME", rules_names(), arguments_.overrides.rules, read_rules);
        add_value(command, "--style", "NAME", style_names(), arguments_.overrides.style, read_style);
    }

    void add_deal_flags(CLI::App& command) {
        add_rule_flags(command);
        add_value(command, "--size", "WxH", tr("Sides from {} to {}", kShortestSide, kLongestSide),
                  arguments_.size, [](std::string_view text) { return read_size(text); });
        add_value(command, "--fruits", "N",
                  tr("Kinds of fruit, from {} to {}", kFewestDealtKinds, kMostKinds),
                  arguments_.overrides.kinds,
                  [](std::string_view text) { return read_kinds(text, kFewestDealtKinds); });
        add_value(command, "--method", "NAME", method_names(), arguments_.method, read_method);
        add_seed_flag(command);
    }

    void add_seed_flag(CLI::App& command) {
        add_value(command, "--seed", "N", tr("The same seed gives the same board"), arguments_.overrides.seed,
                  read_seed);
    }

    void add_json_flag(CLI::App& command) {
        command.add_flag("--json", arguments_.json, tr("Print one JSON object a line"));
    }

    CLI::App app_{tr("Fruit Drop: pop groups of like fruit. With no command, it opens the window."),
                  "fruitdrop"};
    Arguments arguments_;
    Command command_ = run_resume;
};

}  // namespace

ExitStatus run(std::vector<std::string> words, std::ostream& out, std::ostream& errors) {
    try {
        Parser().run(std::move(words), out);
        if (!out.flush()) throw std::runtime_error(tr("could not write to standard output"));
        return kDone;
    } catch (const UsageError& error) {
        errors << "fruitdrop: " << error.what() << '\n' << tr("Run fruitdrop --help for usage.") << '\n';
        return kBadUsage;
    } catch (const std::exception& error) {
        errors << "fruitdrop: " << error.what() << '\n';
        return kFailed;
    }
}

}  // namespace fruitdrop::cli
