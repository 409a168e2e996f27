#include "base/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <optional>
#include <set>
#include <system_error>

#include "base/errors.hpp"
#include "base/platform.hpp"

namespace fruitdrop {
namespace {

namespace fs = std::filesystem;

File open_file(const fs::path& path, const char* mode) {
    File file(open_stream(path, mode), std::fclose);
    if (!file) throw system_failure();
    return file;
}

void write_and_close(File file, std::string_view bytes, bool to_disk) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || (to_disk && !sync_to_disk(file.get())) ||
        std::fclose(file.release()) != 0)
        throw system_failure();
}

/// Makes the first file `stem`-N`ending` that is free, for `fill` to write. Removes it if that fails.
template <typename Fill>
fs::path fill_new_file(const fs::path& stem, const std::string& ending, Fill fill) {
    for (int number = 1;; ++number) {
        fs::path path = fmt::format("{}-{}{}", stem.string(), number, ending);
        File file(open_stream(path, "wbx"), std::fclose);
        if (!file && errno == EEXIST) continue;
        if (!file) throw system_failure();
        try {
            fill(std::move(file), path);
            return path;
        } catch (...) {
            std::error_code ignored;
            fs::remove(path, ignored);
            throw;
        }
    }
}

/// Returns where the links from `path` lead, which need not exist. Returns nothing for a device or pipe.
std::optional<fs::path> file_to_replace(fs::path path) {
    // is_other() throws for a loop of links, so the loop below always ends.
    if (fs::is_other(path)) return std::nullopt;
    for (; fs::is_symlink(path); path = path.parent_path() / fs::read_symlink(path)) {
        if (names_an_open_stream(path)) return std::nullopt;
    }
    return path;
}

}  // namespace

InputError system_failure() {
    return InputError(std::generic_category().message(errno));
}

File open_to_read(const std::filesystem::path& path) {
    return open_file(path, "rb");
}

void check_file_size(std::uintmax_t bytes, std::size_t most) {
    if (bytes > most) throw InputError(tr("larger than the limit of {} MiB", most / kLargestFile));
}

std::string read_stream(std::FILE* stream, std::size_t most) {
    std::string bytes;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        bytes.append(block.data(), count);
        check_file_size(bytes.size(), most);
    }
    if (std::ferror(stream) != 0) throw system_failure();
    return bytes;
}

std::string read_file(const std::filesystem::path& path) {
    return read_stream(open_to_read(path).get());
}

std::string read_regular_file(const std::filesystem::path& path, std::size_t most) {
    std::error_code left_to_read_file;
    if (std::filesystem::is_other(path, left_to_read_file)) throw InputError(tr("not an ordinary file"));
    const std::uintmax_t size = std::filesystem::file_size(path, left_to_read_file);
    if (!left_to_read_file) check_file_size(size, most);
    return read_stream(open_to_read(path).get(), most);
}

void write_file(const std::filesystem::path& path, std::string_view bytes) try {
    const std::optional<fs::path> target = file_to_replace(path);
    if (!target) return write_and_close(open_file(path, "wb"), bytes, /*to_disk=*/false);
    const fs::file_status old = fs::status(*target);
    // Renaming would also replace a file that is protected from writing.
    if (fs::exists(old)) open_file(*target, "ab");
    fill_new_file(target->parent_path() / ".fruitdrop", ".new", [&](File file, const fs::path& draft) {
        std::error_code not_on_every_file_system;
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), not_on_every_file_system);
        write_and_close(std::move(file), bytes, /*to_disk=*/true);
        fs::rename(draft, *target);
    });
} catch (const fs::filesystem_error& error) {
    throw InputError(error.code().message());
}

void sync_file(const std::filesystem::path& path) {
    write_and_close(open_file(path, "ab"), "", /*to_disk=*/true);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    std::error_code none_to_list;
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(folder, none_to_list)) {
        if (entry.is_regular_file(none_to_list) && !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> newest_files_in(const std::filesystem::path& folder) {
    std::error_code gone_since;
    std::set<std::pair<fs::file_time_type, fs::path>, std::greater<>> by_age;
    for (const fs::path& file : files_in(folder)) by_age.emplace(fs::last_write_time(file, gone_since), file);
    std::vector<fs::path> files;
    files.reserve(by_age.size());
    for (const auto& [time, file] : by_age) files.push_back(file);
    return files;
}

void make_private_folder(const std::filesystem::path& folder) {
    if (fs::exists(folder)) return;
    fs::create_directories(folder);
    std::error_code not_on_every_file_system;
    fs::permissions(folder, fs::perms::owner_all, not_on_every_file_system);
}

std::filesystem::path write_new_file(const std::filesystem::path& folder, const std::string& stem,
                                     const std::string& ending, const std::string& bytes) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError(error.message());
    return fill_new_file(folder / stem, ending, [&](File placeholder, const fs::path& path) {
        placeholder.reset();
        write_file(path, bytes);
    });
}

}  // namespace fruitdrop
