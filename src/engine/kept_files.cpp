#include "engine/kept_files.hpp"

#include "base/files.hpp"

namespace fruitdrop {
namespace {

bool holds_text(const std::filesystem::path& file, std::string_view text) try {
    std::error_code unreadable;
    return std::filesystem::file_size(file, unreadable) == text.size() && read_regular_file(file) == text;
} catch (const InputError&) {
    return false;
}

}  // namespace

std::vector<std::filesystem::path> kept_files(const Profile& profile, const GameType& type) {
    return profile.folder() ? files_in(*profile.folder() / type.name) : std::vector<std::filesystem::path>();
}

void keep_file(Profile& profile, const GameType& type, const SourceFile& file) try {
    const auto is_copy = [&](const std::filesystem::path& kept) { return holds_text(kept, file.text); };
    if (!profile.folder() || std::ranges::any_of(kept_files(profile, type), is_copy)) return;
    const std::filesystem::path folder = *profile.folder() / type.name;
    const std::filesystem::path name = file.name;
    std::filesystem::create_directories(folder);
    if (std::filesystem::exists(folder / name)) {
        write_new_file(folder, name.stem().string(), name.extension().string(), file.text);
    } else {
        write_file(folder / name, file.text);
    }
} catch (const std::runtime_error& error) {
    profile.add_notice(cannot_save(error.what()));
}

}  // namespace fruitdrop
