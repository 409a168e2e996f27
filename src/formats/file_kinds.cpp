#include "formats/file_kinds.hpp"

#include <array>

#include "formats/files.hpp"

namespace fruitdrop {

bool is_picture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff");
}

bool is_picture_file(const std::filesystem::path& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) return false;
    std::array<char, 4> start{};
    return is_picture({start.data(), std::fread(start.data(), 1, start.size(), open_to_read(path).get())});
}

}  // namespace fruitdrop
