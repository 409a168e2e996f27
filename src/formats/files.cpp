#include "formats/files.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "formats/errors.hpp"

namespace fruitdrop {
InputError system_failure() {
    return InputError(std::generic_category().message(errno));
}

File open_to_read(const std::filesystem::path& path) {
    File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw system_failure();
    return file;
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

std::filesystem::path write_new_file(const std::filesystem::path& folder, const std::string& stem,
                                     const std::string& ending, const std::string& bytes) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError(error.message());
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / fmt::format("{}-{}{}", stem, number, ending);
        const File file(std::fopen(path.c_str(), "wbx"), std::fclose);
        if (!file && errno == EEXIST) continue;
        if (!file) throw system_failure();
        if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
            std::fflush(file.get()) == 0)
            return path;
        const InputError failure = system_failure();
        std::filesystem::remove(path, error);
        throw InputError(failure);
    }
}

}  // namespace fruitdrop
