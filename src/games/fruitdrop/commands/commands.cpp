#include "games/fruitdrop/commands/commands.hpp"

#include <ostream>

#include "base/join.hpp"
#include "base/keyed_text.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/commands/game_json.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/moves.hpp"
#include "games/fruitdrop/rules/options.hpp"

namespace fruitdrop {
namespace {

Size read_board_size(std::string_view text) {
    return read_size(text);
}

int read_dealt_kinds(std::string_view text) {
    return read_kinds(text, kFewestDealtKinds);
}

std::vector<Flag> deal_flags() {
    return with_rule_flags(
        {{"--size", "WxH", tr("Sides from {} to {}", kShortestSide, kLongestSide), read_board_size},
         {"--fruits", "N", tr("Kinds of fruit, from {} to {}", kFewestDealtKinds, kMostKinds),
          read_dealt_kinds},
         {"--method", "NAME", choices_for("method"), read_method},
         seed_flag()});
}

/// An option that no flag gives takes the rules' own default, and a missing seed is a fresh one.
DealOptions deal_options_in(const Arguments& arguments) {
    const Overrides flags = overrides_in(arguments);
    DealOptions options{.rules = flags.rules.value_or(all_rules().front()), .seed = arguments.seed()};
    options.style = flags.style.value_or(options.style);
    options.size = arguments.value("--size", read_board_size).value_or(options.size);
    options.kinds = flags.kinds.value_or(options.kinds);
    options.method = arguments.value("--method", read_method).value_or(options.method);
    if (can_deal(options)) return options;
    if (options.method == Method::Clearable)
        throw UsageError(tr("a clearable deal needs the standard or shifter style"));
    throw UsageError(
        tr("a balanced deal of {} kinds on {}x{} cells has no first move; it needs more cells than kinds",
           options.kinds, options.size.width, options.size.height));
}

void run_deal(const Arguments& arguments, std::ostream& out) {
    const FruitGame game(deal_options_in(arguments));
    out << (arguments.has("--json") ? deal_json(game) : "# " + text_to_share(game) + "\n" + game.text());
}

void run_replay(const Arguments& arguments, std::ostream& out) {
    FruitGame game = game_to_play(arguments);
    with_error_context("--moves", [&] { play_moves(game, arguments.text("--moves")); });
    if (arguments.has("--json")) {
        out << game_json(game);
        return;
    }
    for (const std::string& row : write_grid(game.position())) out << row << '\n';
    const Outcome outcome = game.outcome();
    const char* ending = outcome.cleared ? "cleared" : "over";
    out << fmt::format("\nscore: {}\nleft: {}\nstate: {}\n", outcome.score, outcome.left,
                       outcome.over ? ending : "in play");
    out << keyed_line("iced", join(cell_names(game.position().cells_with(Piece::Ice)), " "));
    for (const Goal& goal : game.goals())
        out << fmt::format("goal: {}, {}\n", write_goal(goal),
                           game.progress_to(goal).is_met() ? "met" : "not met");
}

}  // namespace

Operand game_operand() {
    return {.name = "GAME",
            .help = tr("A file, - for standard input, a code or a Tatham game ID"),
            .required = true};
}

std::vector<Flag> with_rule_flags(const std::vector<Flag>& others) {
    std::vector<Flag> flags{{"--rules", "NAME", choices_for("rules"), read_rules},
                            {"--style", "NAME", choices_for("style"), read_style}};
    flags.insert(flags.end(), others.begin(), others.end());
    return flags;
}

Overrides overrides_in(const Arguments& arguments) {
    return {arguments.value("--rules", read_rules), arguments.value("--style", read_style),
            arguments.value("--seed", read_seed), arguments.value("--fruits", read_dealt_kinds)};
}

FruitGame game_to_play(const Arguments& arguments) {
    if (!arguments.file()) return FruitGame(deal_options_in(arguments));
    if (arguments.has("--size") || arguments.has("--method"))
        throw UsageError(tr("--size and --method are for a new deal, not for a GAME"));
    return load_game(*arguments.file(), overrides_in(arguments));
}

Command play_command() {
    Command command{"play", tr("Open the window on a game, or on a new deal"), game_operand(), deal_flags()};
    command.operand.required = false;
    return command;
}

std::vector<Command> fruit_commands(const GameType& type) {
    Command deal{.name = "deal", .help = tr("Print a new game"), .flags = deal_flags(), .run = run_deal};
    deal.flags.push_back(json_flag());
    const Flag moves{"--moves", "TEXT", tr("Moves to play after the game's own, such as \"a1 c2\"")};
    return {deal,
            {"replay", tr("Play a game's moves, and print the board and score"), game_operand(),
             with_rule_flags({moves, json_flag()}), run_replay},
            share_command(type),
            solve_command(),
            review_command(),
            levels_command(),
            puzzle_command()};
}

}  // namespace fruitdrop
