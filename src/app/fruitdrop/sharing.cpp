#include "app/fruitdrop/sharing.hpp"

#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "formats/game_source.hpp"
#include "formats/share_code.hpp"
#include "text/strings.hpp"

namespace fruitdrop::app {
namespace {

template <typename Read>
void open_from(Shell& shell, const std::string& source, Read read) {
    try {
        Game game = naming(source, read);
        shell.scenes.pop_all();
        shell.session().open(std::move(game));
        shell.say(tr("Game opened"));
    } catch (const InputError& error) {
        shell.say(error.what());
    }
}

}  // namespace

void copy_game(Shell& shell) {
    const std::string text = text_to_share(shell.session().game());
    if (SDL_SetClipboardText(text.c_str()) != 0) return shell.say(tr("Could not copy: {}", SDL_GetError()));
    shell.say(looks_like_share_code(text) ? tr("Code copied: {}", text) : tr("Game copied"));
}

void paste_game(Shell& shell) {
    const ui::Owned<char, SDL_free> clipboard(SDL_GetClipboardText());
    if (!clipboard || trim(clipboard.get()).empty()) return shell.say(tr("The clipboard is empty"));
    open_from(shell, tr("Clipboard"), [&] { return read_game(clipboard.get()); });
}

void open_dropped(Shell& shell, const ui::Dropped& dropped) {
    if (!dropped.is_file)
        return open_from(shell, tr("Dropped text"), [&] { return read_game(dropped.text); });
    const std::filesystem::path path = dropped.text;
    open_from(shell, in_quotes(path.filename().string()), [&] { return read_game(read_regular_file(path)); });
}

void save_game_file(Shell& shell) {
    if (!shell.player.folder()) return shell.say(tr("There is no folder to save in"));
    try {
        const auto path = write_new_file(*shell.player.folder() / "games", date_text(shell.player.today()),
                                         ".txt", write_game_file(shell.session().game()));
        shell.say(tr("Saved as {}", path.string()));
    } catch (const InputError& error) {
        shell.say(tr("Cannot save ({}). You can play on.", error.what()));
    }
}

}  // namespace fruitdrop::app
