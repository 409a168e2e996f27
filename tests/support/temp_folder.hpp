#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace fruitdrop::test {

class TempFolder {
public:
    TempFolder() { std::filesystem::create_directory(path_); }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }

    /// Returns the file's path.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::string write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return *this / name;
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("fruitdrop-test-" + std::to_string(std::random_device()()));
};

}  // namespace fruitdrop::test
