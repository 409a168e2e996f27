// The commands that draw the window, on a display or into a file.
#include "base/file_kinds.hpp"
#include "base/platform.hpp"
#include "base/values.hpp"
#include "cli/commands.hpp"
#include "shell/desktop.hpp"
#include "shell/pages/opening.hpp"
#include "shell/run.hpp"

namespace fruitdrop::cli {
namespace {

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

std::optional<std::filesystem::path> find_data_folder(const Arguments& arguments) {
    const std::string given = arguments.text("--data-dir");
    return given.empty() ? usual_data_folder() : std::filesystem::absolute(given);
}

void open_window(const Arguments& arguments, Start start,
                 const std::function<void(AppContext&)>& open_first = {}) {
    close_own_console();
    const std::filesystem::path folder = data_folder(arguments);
    Desktop desktop(read_renderer(arguments.text("--renderer", "auto")));
    run_window(std::move(start), folder, desktop, open_first);
}

/// Takes a file or a code as a drop on the window. Any other word is most likely a mistyped command.
ui::Dropped file_or_code(std::span<const GameEntry> games, const std::string& word) {
    if (std::error_code absent; std::filesystem::is_regular_file(word, absent)) return {word, true};
    const auto knows_it = [&](const GameEntry& game) {
        return game.type.facts.recognises != nullptr && game.type.facts.recognises(word);
    };
    if (std::ranges::any_of(games, knows_it)) return {word, false};
    throw UsageError(tr("{} is not a command, a file or a game's code", in_quotes(word)));
}

void open_as_dropped(std::span<const GameEntry> games, const Arguments& arguments) {
    const ui::Dropped dropped = file_or_code(games, arguments.operands.front());
    // A file that does not name its game goes to the game on show, so the window starts on the main game.
    open_window(arguments, {games, games.front().type.name},
                [&](AppContext& context) { open_dropped(context, dropped); });
}

void take_screenshot(std::span<const GameEntry> games, const Arguments& arguments) {
    const Assets assets = load_assets(find_data_folder(arguments));
    const std::string theme = arguments.text("--theme", "fruit");
    if (assets.themes.find(theme) == nullptr) {
        std::string names;
        for (const Theme& known : assets.themes.all()) names += (names.empty() ? "" : ", ") + known.id;
        for (const std::string& problem : assets.themes.problems()) names += "\n" + problem;
        throw UsageError(tr("unknown theme {}; choose from {}", in_quotes(theme), names));
    }
    Start start{.games = games, .game = games.front().type.game_for(arguments)};
    const ui::Extent window = arguments.value("--window", read_window).value_or(ui::kUsualWindow);
    save_screenshot(std::move(start), assets, theme, window, arguments.text("--output"));
}

}  // namespace

std::filesystem::path data_folder(const Arguments& arguments) {
    if (const auto folder = find_data_folder(arguments)) return *folder;
    throw std::runtime_error(tr("there is no home folder to keep data in; give --data-dir"));
}

Command resume_command(std::span<const GameEntry> games) {
    return {.operand = {"FILE", tr("A file or a code to open, of any of the games")},
            .flags = {{"--renderer", "NAME", tr("How the window is drawn: {}", "auto, software, gpu"),
                       read_renderer},
                      {"--data-dir", "FOLDER", tr("Where scores, settings and themes are kept")}},
            .run = [games](const Arguments& arguments, std::ostream& /*out*/) {
                arguments.operands.empty() ? open_window(arguments, {games})
                                           : open_as_dropped(games, arguments);
            }};
}

Command window_command(std::span<const GameEntry> games, const GameEntry& game) {
    Command command = game.type.window_command();
    command.run = [games, &type = game.type](Arguments arguments, std::ostream& /*out*/) {
        const std::string file = arguments.file().value_or("");
        const bool is_picture =
            type.facts.takes_pictures && with_error_context(file, [&] { return is_picture_file(file); });
        if (is_picture) arguments.operands.clear();
        open_window(arguments, {games, type.name, type.game_for(arguments)}, [&](AppContext& context) {
            if (is_picture) with_error_context(file, [&] { open_picture(context, file); });
        });
    };
    return command;
}

Command screenshot_command(std::span<const GameEntry> games) {
    const Command play = games.front().type.window_command();
    Command command{
        "screenshot",
        tr("Draw the play screen to a PNG file"),
        play.operand,
        {{.name = "-o,--output", .value_name = "FILE.png", .help = tr("The file to write"), .required = true},
         {"--window", "WxH", tr("The size in pixels"), read_window},
         {"--theme", "NAME", tr("Such as {}", "fruit, marbles, high-contrast")}},
        [games](const Arguments& arguments, std::ostream& /*out*/) { take_screenshot(games, arguments); }};
    command.operand.required = true;
    for (const Flag& flag : play.flags) {
        if (flag.name == "--rules" || flag.name == "--style") command.flags.push_back(flag);
    }
    return command;
}

}  // namespace fruitdrop::cli
