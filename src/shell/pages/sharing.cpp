#include "shell/pages/sharing.hpp"

#include "base/files.hpp"
#include "engine/data_names.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

/// A code ends the text that is shared, and becomes a link if the game has an address on the web.
std::string with_link(const AppContext& context, std::string text) {
    const std::string address = context.display.web_address();
    const std::size_t last_line = text.rfind('\n') + 1;
    const auto is_code = context.games.front().type.facts.is_code;
    if (!address.empty() && is_code != nullptr && is_code(text.substr(last_line)))
        text.insert(last_line, address + "#");
    return text;
}

}  // namespace

std::vector<std::filesystem::path> saved_files(const AppContext& context) {
    if (!context.profile.folder()) return {};
    return newest_files_in(*context.profile.folder() / kSavedGames);
}

bool copy_text(AppContext& context, const std::string& text) {
    const bool has_worked = context.display.copy(with_link(context, text));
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
        context.display.hand_over(path);
        context.say(tr("Saved as {}. Open lists it.", path.stem().string()));
    } catch (const InputError& error) {
        context.say(cannot_save(error.what()));
    }
}

}  // namespace fruitdrop
