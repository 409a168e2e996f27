// The player's own photo. Decoding one can take seconds, so that happens in the background.
#pragma once

#include <filesystem>

#include "engine/background_result.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

class OwnPicture {
public:
    /// What came of open().
    struct News {
        bool is_opened = false;
        /// Why it was not opened, or not kept.
        std::string problem{};
    };

    /// A copy is kept in `data_folder`, if there is one.
    OwnPicture(const std::optional<std::filesystem::path>& data_folder, std::function<void()> wake);

    /// Throws an InputError at once for a file that is no picture, or is past the limit on size.
    void open(const std::filesystem::path& path);
    /// Starts to read the kept copy, unless there is a picture already or one is on its way.
    void look_for_kept();
    std::optional<News> poll_results();

    [[nodiscard]] bool is_reading() const { return is_reading_; }
    [[nodiscard]] bool is_missing() const { return has_looked_ && !is_reading_ && !photo_; }
    /// Null while there is none.
    const ui::Image* image(ui::Painter& painter, int side) const;

    /// For tests and benchmarks.
    void wait_until_idle() { reading_.wait_until_idle(); }

private:
    struct Read {
        ui::Surface photo{};
        std::optional<News> news{};
    };

    std::optional<std::filesystem::path> kept_;
    ui::Surface photo_;
    /// This tells one photo from another in the cache.
    int serial_ = 0;
    bool has_looked_ = false;
    bool is_reading_ = false;
    BackgroundResult<Read> reading_;
};

}  // namespace fruitdrop
