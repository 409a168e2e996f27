#include "formats/files.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "formats/errors.hpp"

namespace fruitdrop {
namespace {

InputError system_failure() {
    return InputError(std::generic_category().message(errno));
}

}  // namespace

void check_file_size(std::size_t bytes) {
    if (bytes > kLargestFile) throw InputError(tr("larger than the limit of 1 MiB"));
}

std::string read_stream(std::FILE* stream) {
    std::string bytes;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        bytes.append(block.data(), count);
        check_file_size(bytes.size());
    }
    if (std::ferror(stream) != 0) throw system_failure();
    return bytes;
}

std::string read_file(const std::filesystem::path& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw system_failure();
    return read_stream(file.get());
}

}  // namespace fruitdrop
