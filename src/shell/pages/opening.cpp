#include "shell/pages/opening.hpp"

#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "engine/help.hpp"
#include "engine/own_levels.hpp"
#include "engine/puzzle_file.hpp"
#include "shell/pages/backups_page.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

/// Returns the game on screen if it `suits`, else the first game that does, else null.
const GameEntry* find_game(const AppContext& context, const std::function<bool(const GameFacts&)>& suits) {
    const GameEntry& shown = context.screens.game().entry();
    if (suits(shown.type.facts)) return &shown;
    const auto found =
        std::ranges::find_if(context.games, [&](const GameEntry& entry) { return suits(entry.type.facts); });
    return found != context.games.end() ? &*found : nullptr;
}

/// Returns the game that recognises `text`, or else the game on screen.
const GameEntry& game_for(const AppContext& context, std::string_view text) {
    check_file_size(text.size());
    if (const std::optional<std::string> name = puzzle_named_in(text)) return context.game_named(*name);
    const GameEntry* entry = find_game(context, [&](const GameFacts& facts) {
        return facts.recognises != nullptr && facts.recognises(text);
    });
    return entry != nullptr ? *entry : context.screens.game().entry();
}

/// Returns the game that a file's ending belongs to, or null.
const GameEntry* game_by_ending(const AppContext& context, const std::filesystem::path& path) {
    const std::string ending = is_picture_file(path) ? ".png" : to_lower(path.extension().string());
    return find_game(context,
                     [&](const GameFacts& facts) { return std::ranges::count(facts.endings, ending) > 0; });
}

void open_file(AppContext& context, const std::filesystem::path& path) {
    if (store::is_profile_file(path)) return ask_to_restore(context, path);
    const GameEntry* entry = game_by_ending(context, path);
    if (entry != nullptr && entry->type.facts.takes_pictures) return open_picture(context, path);
    const std::string text = read_regular_file(path);
    open_text(context, entry != nullptr ? *entry : game_for(context, text), text, path.filename().string());
}

template <typename Open>
void open_from(AppContext& context, const std::string& source, Open open) {
    try {
        // An earlier error message is dismissed, since it would seem to be about this file.
        context.messages.dismiss(context.now);
        with_error_context(source, open);
        // Nothing is open yet while a question waits for its answer.
        if (context.screens.page() != nullptr) return;
        const Session& session = context.screens.game().session();
        if (is_shelf_id(session.info().level))
            return context.say(tr("Opened. Free play has it under Your levels."));
        if (!session.info().to_beat && !context.own_picture.is_reading())
            context.say(session.game().origin().source ? tr("Opened. Choose lists it from now on.")
                                                       : tr("Opened"));
    } catch (const InputError& error) {
        context.say(error.what());
    }
}

}  // namespace

GameInFile read_game_in(const AppContext& context, const std::filesystem::path& path) {
    const std::string text = read_regular_file(path);
    const GameEntry* by_ending = game_by_ending(context, path);
    const GameEntry& entry = by_ending != nullptr ? *by_ending : game_for(context, text);
    return {entry, entry.type.read(text, {.file_name = path.filename().string()})};
}

void open_text(AppContext& context, const GameEntry& entry, std::string_view text,
               const std::string& file_name) {
    GameScreen& screen = context.screens.screen_of(entry);
    open_game(screen, entry.type.read(text, {screen.session().model_variant(), fresh_seed(), file_name}));
}

void open_game(GameScreen& screen, std::unique_ptr<Game> game) {
    const bool asks = opening_costs_a_best(screen.context().profile, screen.entry().type, *game);
    const auto open = [&screen, waiting = std::make_shared<std::unique_ptr<Game>>(std::move(game))] {
        screen.change_game(&Session::open, std::move(*waiting));
    };
    asks ? ask_before_help(screen.context(), ui::Action::Hint, open,
                           tr("This game holds moves that are not yours."))
         : open();
}

void open_picture(AppContext& context, const std::filesystem::path& path) {
    context.own_picture.open(path);
    context.say(tr("Reading the picture…"));
}

void poll_own_picture(AppContext& context) {
    const std::optional<OwnPicture::News> news = context.own_picture.poll_results();
    if (!news) return;
    context.messages.dismiss(context.now);
    if (!news->problem.empty()) context.say(news->problem);
    if (!news->is_opened) return;
    GameScreen& screen = context.screens.screen_of(*find_game(context, &GameFacts::takes_pictures));
    screen.entry().prefer(context.settings(), kPicturePreference, kOwn);
    context.screens.turn_to(screen);
}

ui::Button choose_file_button(AppContext& context) {
    return {.id = "choose-a-file", .label = tr("Choose a file"), .press = [&context] {
                context.display.ask_for_file();
            }};
}

void paste_game(AppContext& context) {
    const std::optional<std::string> pasted = context.display.paste();
    if (!pasted) return;
    const std::string& text = *pasted;
    if (trim(text).empty()) return context.say(tr("The clipboard is empty"));
    open_from(context, tr("Clipboard"), [&] { open_text(context, game_for(context, text), text); });
}

void open_dropped(AppContext& context, const ui::Dropped& dropped) {
    if (!dropped.is_file)
        return open_from(context, tr("Dropped text"),
                         [&] { open_text(context, game_for(context, dropped.text), dropped.text); });
    const std::filesystem::path path = dropped.text;
    open_from(context, in_quotes(path.filename().string()), [&] { open_file(context, path); });
}

}  // namespace fruitdrop
