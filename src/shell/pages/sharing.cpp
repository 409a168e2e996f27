#include "shell/pages/sharing.hpp"

#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/share_code.hpp"
#include "shell/puzzle_list.hpp"

namespace fruitdrop::app {
namespace {

/// A game that shows what it is goes to its own screen. Anything else is for the one on show.
std::string game_for(std::string_view text, const std::string& present) {
    if (const std::optional<std::string> named = puzzle_named_in(text)) return *named;
    if (shows_itself_as_fruit_drop(text)) return store::kFruitDrop;
    const auto recognises = [&](const PuzzleEntry& entry) {
        return entry.recognises != nullptr && entry.recognises(text);
    };
    const PuzzleEntry* puzzle = find_puzzle(recognises, present);
    return puzzle != nullptr ? puzzle->name : present;
}

void open_text(Shell& shell, std::string_view text, const std::string& file_name) {
    check_file_size(text.size());
    open_game(shell, game_for(text, shell.scenes.game().name()),
              [&](GameScene& scene) { scene.open_text(text, file_name); });
}

void open_file(Shell& shell, const std::filesystem::path& path) {
    const std::string ending = is_picture_file(path) ? ".png" : to_lower(path.extension().string());
    const auto opens = [&](const PuzzleEntry& entry) {
        return std::ranges::count(entry.endings, ending) > 0;
    };
    const PuzzleEntry* puzzle = find_puzzle(opens, shell.scenes.game().name());
    if (puzzle == nullptr) return open_text(shell, read_regular_file(path), path.filename().string());
    open_game(shell, puzzle->name, [&](GameScene& scene) { scene.open_file(path); });
}

template <typename Open>
void open_from(Shell& shell, const std::string& source, Open open) {
    try {
        naming(source, open);
        shell.say(tr("Opened"));
    } catch (const InputError& error) {
        shell.say(error.what());
    }
}

}  // namespace

void copy_game(Shell& shell) {
    const std::string text = shell.scenes.game().text_to_share();
    if (SDL_SetClipboardText(text.c_str()) != 0) return shell.say(tr("Could not copy: {}", SDL_GetError()));
    shell.say(looks_like_share_code(text) ? tr("Code copied: {}", text) : tr("Game copied"));
}

void paste_game(Shell& shell) {
    const ui::Owned<char, SDL_free> clipboard(SDL_GetClipboardText());
    if (!clipboard || trim(clipboard.get()).empty()) return shell.say(tr("The clipboard is empty"));
    open_from(shell, tr("Clipboard"), [&] { open_text(shell, clipboard.get(), ""); });
}

void open_dropped(Shell& shell, const ui::Dropped& dropped) {
    if (!dropped.is_file)
        return open_from(shell, tr("Dropped text"), [&] { open_text(shell, dropped.text, ""); });
    const std::filesystem::path path = dropped.text;
    open_from(shell, in_quotes(path.filename().string()), [&] { open_file(shell, path); });
}

void save_game_file(Shell& shell) {
    if (!shell.player.folder()) return shell.say(tr("There is no folder to save in"));
    try {
        const FileToSave file = shell.scenes.game().file_to_save();
        const auto path =
            write_new_file(*shell.player.folder() / kSavedGames,
                           file.prefix + date_text(shell.player.today()), file.ending, file.text);
        shell.say(tr("Saved as {}", path.string()));
    } catch (const InputError& error) {
        shell.say(tr("Cannot save ({}). You can play on.", error.what()));
    }
}

}  // namespace fruitdrop::app
