// Small copies of the player's photos. Decoding one takes a moment, so that happens in the background.
#pragma once

#include <deque>
#include <filesystem>

#include "engine/worker.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::slide {

class Thumbnails {
public:
    /// `wake` is called on the background thread, after each photo.
    explicit Thumbnails(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// The picture is blank until `file` has been read. A file whose picture has been dropped is not read.
    ui::Picture picture_of(const std::filesystem::path& file);

    /// Blocks until every photo has been read. Only tests may wait like this.
    void wait_until_idle() { worker_.wait_until_idle(); }

private:
    struct Thumbnail;

    std::shared_ptr<Thumbnail> next_wanted();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::deque<std::weak_ptr<Thumbnail>> wanted_;
    /// The worker is declared last, so that its thread ends before the other members are destroyed.
    Worker worker_;
};

}  // namespace fruitdrop::slide
