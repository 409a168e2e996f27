// The player's own photo. Decoding one can take seconds, so that happens in the background.
#pragma once

#include <filesystem>

#include "engine/background_result.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

class OwnPicture {
public:
    /// The outcome of a call to open().
    struct News {
        bool is_opened = false;
        /// Says why the photo was not opened or not kept, and is empty if all went well.
        std::string problem{};
    };

    /// A copy of the photo is kept in `data_folder`, if there is one.
    OwnPicture(const std::optional<std::filesystem::path>& data_folder, std::function<void()> wake);

    /// Starts to read a photo. Throws an InputError at once if the file is no picture, or is too large.
    void open(const std::filesystem::path& path);
    /// Starts to read the kept copy, unless there is a picture already or one is on its way.
    void look_for_kept();
    std::optional<News> poll_results();

    [[nodiscard]] bool is_reading() const { return is_reading_; }
    [[nodiscard]] bool is_missing() const { return has_looked_ && !is_reading_ && !photo_; }
    /// Returns the photo as a square of this side, or null while there is no photo.
    const ui::Image* image(ui::Painter& painter, int side) const;

    /// Blocks until the photo has been read. Only tests and benchmarks may wait like this.
    void wait_until_idle() { reading_.wait_until_idle(); }

private:
    struct Read {
        ui::Surface photo{};
        std::optional<News> news{};
    };

    std::optional<std::filesystem::path> kept_;
    ui::Surface photo_;
    /// The serial number tells one photo from another in the image cache.
    int serial_ = 0;
    bool has_looked_ = false;
    bool is_reading_ = false;
    BackgroundResult<Read> reading_;
};

}  // namespace fruitdrop
