#include "shell/pages/sharing.hpp"

#include "base/files.hpp"
#include "engine/data_names.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

std::vector<std::filesystem::path> saved_files(const AppContext& context) {
    if (!context.profile.folder()) return {};
    return newest_files_in(*context.profile.folder() / kSavedGames);
}

bool copy_text(AppContext& context, const std::string& text) {
    const bool has_worked = SDL_SetClipboardText(text.c_str()) == 0;
    if (!has_worked) context.say(tr("Could not copy: {}", SDL_GetError()));
    return has_worked;
}

void copy_game(AppContext& context) {
    constexpr std::size_t kLongestCode = 40;
    const Session& session = context.screens.game().session();
    const std::string text = session.type().text_to_share(session.game(), session.info());
    if (!copy_text(context, text)) return;
    const bool is_code = text.size() <= kLongestCode && !has_any(text, "\n");
    if (is_code) return context.say(tr("Code copied: {}", text));
    context.say(session.is_over() || session.is_level() ? tr("Copied. Paste it into a chat.")
                                                        : tr("Game copied"));
}

void save_game_file(AppContext& context) {
    if (!context.profile.folder()) return context.say(tr("There is no folder to save in"));
    try {
        Session& session = context.screens.game().session();
        const FileToSave file = session.type().file_to_save(session.game(), session.info());
        const auto path =
            write_new_file(*context.profile.folder() / kSavedGames,
                           file.prefix + date_text(context.profile.today()), file.ending, file.text);
        session.note_saved_as_file();
        context.say(tr("Saved as {}. Open lists it.", path.stem().string()));
    } catch (const InputError& error) {
        context.say(cannot_save(error.what()));
    }
}

}  // namespace fruitdrop
