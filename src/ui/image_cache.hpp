// Every texture lives here and can be made again, so losing the graphics device loses nothing.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "ui/color.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

struct Image {
    Texture texture;
    Extent size;
    /// No other image has the same serial, even one that comes to lie at the same address.
    std::int64_t serial = 0;
    /// An image with no alpha of its own is simply copied, unless it is drawn faded.
    bool is_opaque = false;
};

/// A key must hold everything that the image's pixels depend on.
struct ImageKey {
    std::array<std::int64_t, 4> numbers{};
    std::string name;
    /// The picture's colours are multiplied by the tint once, since the software renderer is slow to do that
    /// at every copy. The tint's alpha is ignored.
    Color tint = kWhite;

    auto operator<=>(const ImageKey&) const = default;
};

class ImageCache {
public:
    explicit ImageCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Calls `make` for a Surface if the image is missing. The result lasts until the next frame begins.
    template <typename Make>
    const Image& get(const ImageKey& key, Make make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) found = entries_.emplace(key, Entry{upload(make(), key.tint)}).first;
        found->second.last_frame = frame_;
        return found->second.image;
    }

    /// Returns the image if it is in the cache, or else null. The result lasts as that of get() does.
    const Image* find(const ImageKey& key) {
        return has(key) ? &get(key, [] { return Surface(); }) : nullptr;
    }
    [[nodiscard]] bool has(const ImageKey& key) const { return entries_.contains(key); }
    /// Drops an image, which must not have been drawn in this frame.
    void forget(const ImageKey& key);

    /// Drops what the last frame did not use, once the cache has outgrown `budget` pixels.
    void begin_frame(std::int64_t budget);
    /// Drops what the frame that has just ended did not use.
    void drop_unused();
    void clear();

private:
    struct Entry {
        Image image;
        std::uint64_t last_frame = 0;
    };

    Image upload(const Surface& surface, Color tint);

    SDL_Renderer* renderer_;
    std::map<ImageKey, Entry> entries_;
    std::int64_t pixel_count_ = 0;
    std::int64_t uploads_ = 0;
    std::uint64_t frame_ = 0;
};

}  // namespace fruitdrop::ui
