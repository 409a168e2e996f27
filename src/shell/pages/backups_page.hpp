// Backs up the whole profile to one file, and restores it from one.
#pragma once

#include <filesystem>

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"
#include "store/profile_file.hpp"

namespace fruitdrop {

/// Describes the data folder at `path`, with the names of all that `games` keep in it.
store::DataFolder data_folder_of(const std::filesystem::path& path, std::span<const GameEntry> games);

/// Restores `file`, and returns what to tell the player. Throws if that fails.
std::string restore_from(const std::filesystem::path& file, const store::DataFolder& folder);

/// Checks the backup `file`, and asks before restoring it. Throws an InputError for a bad file.
void ask_to_restore(AppContext& context, const std::filesystem::path& file);

class BackupsPage final : public Page {
public:
    explicit BackupsPage(AppContext& context) : Page(context, tr("Backups"), {820, 620}) { list_files(); }

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void list_files();
    void back_up();
    void show_folder();
    ui::Button restore_button(const std::filesystem::path& file);

    /// The backups are listed newest first.
    std::vector<std::filesystem::path> files_;
    int first_ = 0;
    ui::Rect note_box_;
};

}  // namespace fruitdrop
