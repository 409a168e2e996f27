#include "shell/art/own_picture.hpp"

#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "engine/data_names.hpp"
#include "engine/profile.hpp"
#include "ui/photo.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

constexpr std::size_t kLargestPhotoFile = 256 * kLargestFile;

ui::Surface read_photo_in(const std::filesystem::path& path) {
    constexpr int kKeptSide = 1200;
    return ui::read_photo(read_regular_file(path, kLargestPhotoFile), kKeptSide);
}

}  // namespace

OwnPicture::OwnPicture(const std::optional<std::filesystem::path>& data_folder, std::function<void()> wake)
    : reading_(std::move(wake)) {
    if (data_folder) kept_ = *data_folder / kOwnPictureFile;
}

void OwnPicture::open(const std::filesystem::path& path) {
    if (!is_picture_file(path)) {
        // Reading the file throws an error that names the cause, if it cannot be read at all.
        read_regular_file(path, kLargestPhotoFile);
        throw InputError(tr("not a PNG or JPEG picture"));
    }
    check_file_size(std::filesystem::file_size(path), kLargestPhotoFile);
    is_reading_ = true;
    reading_.ask([path, kept = kept_](const std::stop_token& /*stop*/) {
        Read read{.news = News{}};
        try {
            read.photo = read_photo_in(path);
            read.news->is_opened = true;
            if (kept) write_file(*kept, ui::to_png(read.photo));
        } catch (const std::runtime_error& error) {
            read.news->problem = read.photo ? cannot_save(error.what())
                                            : in_quotes(path.filename().string()) + ": " + error.what();
        }
        return read;
    });
}

void OwnPicture::look_for_kept() {
    if (photo_ || is_reading_ || std::exchange(has_looked_, true) || !kept_) return;
    is_reading_ = true;
    reading_.ask([kept = *kept_](const std::stop_token& /*stop*/) {
        try {
            return Read{read_photo_in(kept)};
        } catch (const std::runtime_error&) {
            return Read{};
        }
    });
}

std::optional<OwnPicture::News> OwnPicture::poll_results() {
    std::optional<Read> read = reading_.take();
    if (!read) return std::nullopt;
    is_reading_ = false;
    if (read->photo) {
        photo_ = std::move(read->photo);
        ++serial_;
    } else if (read->news) {
        // Opening the bad photo may have cancelled the reading of the kept one, so that must be tried again.
        has_looked_ = false;
    }
    return read->news;
}

const ui::Image* OwnPicture::image(ui::Painter& painter, int side) const {
    if (!photo_) return nullptr;
    return &painter.images().get({{side, serial_}, "own picture"}, [&] { return ui::resized(photo_, side); });
}

}  // namespace fruitdrop
