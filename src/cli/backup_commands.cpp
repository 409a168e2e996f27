// The commands that carry a whole profile to another computer.
#include "cli/commands.hpp"
#include "shell/pages/backups_page.hpp"
#include "store/database_file.hpp"

namespace fruitdrop::cli {
namespace {

void back_up(const store::DataFolder& folder, const std::filesystem::path& file, std::ostream& out) {
    std::optional<store::Database> database = store::open_to_read(folder.path);
    if (!database) throw std::runtime_error(tr("no game has been played in the window yet"));
    const std::string bytes = store::pack_profile(*database, folder);
    with_error_context(file.string(), [&] {
        if (std::filesystem::is_regular_file(file) && !std::filesystem::is_empty(file) &&
            !store::is_packed_profile(file))
            throw InputError(tr("this file exists and is not a backup; choose another name"));
        write_file(file, bytes);
    });
    // A pipe gets the backup and nothing else.
    if (std::filesystem::is_regular_file(std::filesystem::symlink_status(file)))
        print_line(out, tr("Backed up to {}", file.string()));
}

void restore(const store::DataFolder& folder, const std::filesystem::path& file, std::ostream& out) {
    print_line(out, restore_from(file, folder));
}

Command profile_command(Command command, std::span<const GameEntry> games, decltype(&back_up) run) {
    command.operand = {.name = "FILE", .help = tr("The backup's file"), .required = true};
    command.run = [games, run](const Arguments& arguments, std::ostream& out) {
        const std::filesystem::path folder = data_folder(arguments);
        with_database_errors(folder,
                             [&] { run(data_folder_of(folder, games), arguments.operands.front(), out); });
    };
    return command;
}

}  // namespace

Command backup_command(std::span<const GameEntry> games) {
    return profile_command({"backup", tr("Write all your games, scores and settings to one file")}, games,
                           back_up);
}

Command restore_command(std::span<const GameEntry> games) {
    return profile_command({"restore", tr("Put a backup in their place, and keep what it replaces")}, games,
                           restore);
}

}  // namespace fruitdrop::cli
