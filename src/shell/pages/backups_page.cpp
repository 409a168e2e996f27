#include "shell/pages/backups_page.hpp"

#include "base/files.hpp"
#include "base/platform.hpp"
#include "engine/data_names.hpp"
#include "shell/pages/opening.hpp"
#include "shell/screen/question_page.hpp"
#include "store/backups.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Action kShowFolderKey = ui::Action::KeyT;

constexpr int kBackupsAtOnce = 4;

/// Makes a file URL. Special bytes are escaped, so that no name is taken for another part of the URL.
std::string address_of(const std::filesystem::path& folder) {
    const std::string path = std::filesystem::absolute(folder).generic_string();
    std::string address = path.starts_with('/') ? "file://" : "file:///";
    for (const char byte : path) {
        const bool is_plain = is_letter(byte) || is_digit(byte) || has_any("/:.-_", {&byte, 1});
        address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return address;
}

std::string title_of_backup(const std::filesystem::path& file) {
    const std::string name = file.stem().string();
    if (name.starts_with(store::kDatedPrefix)) return tr("Automatic backup");
    if (name.starts_with(store::kReplacedPrefix)) return tr("From before a restore");
    return cut_short(name, kLongestListedName);
}

std::string time_written(const std::filesystem::path& file) {
    using std::chrono::system_clock;
    std::error_code gone_since;
    const auto age =
        std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(file, gone_since);
    if (gone_since) return "";
    const std::tm local = local_time(
        system_clock::to_time_t(system_clock::now() - std::chrono::round<std::chrono::seconds>(age)));
    return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                       local.tm_hour, local.tm_min);
}

}  // namespace

store::DataFolder data_folder_of(const std::filesystem::path& path, std::span<const GameEntry> games) {
    store::DataFolder folder{path, {kSavedGames, kOwnThemes, kOwnPictureFile}};
    for (const GameEntry& entry : games) folder.entries.push_back(entry.type.name);
    return folder;
}

std::string restore_from(const std::filesystem::path& file, const store::DataFolder& folder) {
    store::UnpackedProfile profile =
        with_error_context(file.string(), [&] { return store::unpack_profile(file, folder); });
    const std::optional<std::filesystem::path> kept = store::restore_profile(profile, folder);
    MovesInFlight(folder.path).clear();
    return kept ? tr("Restored. What it replaced is kept as {}", kept->string()) : tr("Restored");
}

void ask_to_restore(AppContext& context, const std::filesystem::path& file) {
    if (!context.profile.folder()) throw InputError(tr("There is no folder to save in"));
    store::unpack_profile(file, data_folder_of(*context.profile.folder(), context.games));
    const auto restore = [&context, file] {
        context.backup_to_restore = file;
        context.quitting = true;
    };
    context.show<QuestionPage>(Question{tr("Restore this backup?"),
                                        tr("{} will take the place of your games, scores, stars and "
                                           "settings. What it replaces is kept as another "
                                           "backup.",
                                           in_quotes(file.filename().string())),
                                        tr("Restore"), ui::Action::Load, restore});
}

void BackupsPage::list_files() {
    first_ = 0;
    if (context().profile.folder())
        files_ = newest_files_in(store::backups_folder(*context().profile.folder()));
}

void BackupsPage::back_up() try {
    Profile& profile = context().profile;
    const store::DataFolder folder = data_folder_of(profile.folder().value(), context().games);
    profile.store().flush();
    const std::string bytes = profile.store().read(store::pack_profile, folder);
    if (bytes.empty()) return context().say(tr("Your saved data could not be read"));
    const std::filesystem::path file =
        write_new_file(store::backups_folder(folder.path), "profile-" + date_text(profile.today()),
                       store::kProfileEnding, bytes);
    context().display.hand_over(file);
    context().say(
        tr("Backed up to {}", (context().display.shares_files() ? file : file.filename()).string()));
    list_files();
} catch (const std::runtime_error& error) {
    context().say(cannot_save(error.what()));
}

void BackupsPage::show_folder() {
    const std::filesystem::path folder = store::backups_folder(context().profile.folder().value());
    // SDL cannot tell whether a file manager came up, so the message is given either way.
    SDL_OpenURL(address_of(folder).c_str());
    context().say(tr("The backups are in {}", folder.string()));
}

ui::Button BackupsPage::restore_button(const std::filesystem::path& file) {
    const auto ask = [this, file] {
        try {
            with_error_context(in_quotes(file.filename().string()), [&] { ask_to_restore(context(), file); });
        } catch (const InputError& error) {
            context().say(error.what());
        }
    };
    return {.id = "backup-" + file.filename().string(),
            .label = title_of_backup(file),
            .press = ask,
            .detail = time_written(file)};
}

void BackupsPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    note_box_ = body.cut_top(viewport.px(62, 110), gap(viewport));
    const auto row = [&](int index) { return body.row(index, kBackupsAtOnce + 2, gap(viewport)); };
    const auto count = static_cast<int>(files_.size());
    const ui::Button show{"show-the-folder", tr("Show the folder"), kShowFolderKey, [this] { show_folder(); },
                          count > 0};
    add_row(Buttons{{"back-up-now", tr("Back up now"), Action::Save, [this] { back_up(); },
                     context().profile.folder().has_value(), true},
                    context().display.shares_files() ? show : choose_file_button(context())},
            row(0), viewport);
    add_row(
        Buttons{{"previous", tr("Previous"), Action::Undo, [this] { first_ -= kBackupsAtOnce; }, first_ > 0},
                {"next", tr("Next"), Action::Redo, [this] { first_ += kBackupsAtOnce; },
                 first_ + kBackupsAtOnce < count}},
        row(kBackupsAtOnce + 1), viewport);
    for (int index = first_; index < std::min(count, first_ + kBackupsAtOnce); ++index)
        form().add(row(1 + index - first_), restore_button(files_.begin()[index]));
}

void BackupsPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    ui::draw_note(
        painter, viewport, note_box_,
        tr("Back up now puts all your play in one file. Drop that file on the game's window on another "
           "computer to restore it there. To restore one of these, choose it."),
        {viewport.px(ui::kNoteText), viewport.palette().muted, ui::Align::Centre});
}

}  // namespace fruitdrop
