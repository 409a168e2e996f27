#include "games/slide/view/thumbnails.hpp"

#include <atomic>

#include "base/files.hpp"
#include "base/translate.hpp"
#include "ui/painter.hpp"
#include "ui/photo.hpp"
#include "ui/sizes.hpp"

namespace fruitdrop::slide {

struct Thumbnails::Thumbnail {
    std::filesystem::path file;
    /// The window's thread must not touch the photo until `is_read`. An unreadable file leaves it null.
    ui::Surface photo;
    std::atomic<bool> is_read = false;

    void read() {
        constexpr int kSide = 384;
        constexpr std::size_t kLargestPreviewed = 64 * kLargestFile;
        try {
            photo = ui::read_photo(read_regular_file(file, kLargestPreviewed), kSide);
        } catch (const std::runtime_error&) {
            // The error is not reported here, since choosing the file shows it.
        }
        is_read = true;
    }

    void draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) const {
        const int side = std::max(1, std::min(box.w, box.h));
        const ui::Rect square = box.centred({side, side});
        if (!is_read) return painter.fill(square, viewport.palette().track);
        if (!photo) {
            painter.text(tr("No preview"), box,
                         {viewport.px(ui::kSmallText), viewport.palette().muted, ui::Align::Centre});
            return;
        }
        painter.image(painter.images().get({{side}, file.string()}, [&] { return ui::resized(photo, side); }),
                      square.corner());
    }
};

ui::Picture Thumbnails::picture_of(const std::filesystem::path& file) {
    const auto thumbnail = std::make_shared<Thumbnail>();
    thumbnail->file = file;
    {
        const std::scoped_lock lock(mutex_);
        wanted_.push_back(thumbnail);
    }
    worker_.replace([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const std::shared_ptr<Thumbnail> next = next_wanted();
            if (!next) return;
            next->read();
            wake_();
        }
    });
    return [thumbnail](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        thumbnail->draw(painter, viewport, box);
    };
}

std::shared_ptr<Thumbnails::Thumbnail> Thumbnails::next_wanted() {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Thumbnail> next;
    for (; !next && !wanted_.empty(); wanted_.pop_front()) next = wanted_.front().lock();
    return next;
}

}  // namespace fruitdrop::slide
