#include "ui/image_cache.hpp"

#include "ui/raster.hpp"

namespace fruitdrop::ui {

void ImageCache::begin_frame(std::int64_t budget) {
    if (pixel_count_ > budget) drop_unused();
    ++frame_;
}

void ImageCache::drop_unused() {
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.last_frame != frame_; });
    pixel_count_ = 0;
    for (const auto& [key, entry] : entries_)
        pixel_count_ += std::int64_t{entry.image.size.w} * entry.image.size.h;
}

void ImageCache::forget(const ImageKey& key) {
    if (const auto entry = entries_.extract(key))
        pixel_count_ -= std::int64_t{entry.mapped().image.size.w} * entry.mapped().image.size.h;
}

void ImageCache::clear() {
    entries_.clear();
    pixel_count_ = 0;
}

Image ImageCache::upload(const Surface& surface, Color tint) {
    if (opaque(tint) != kWhite) multiply_colors(surface, tint);
    pixel_count_ += std::int64_t{surface->w} * surface->h;
    SDL_BlendMode blending = SDL_BLENDMODE_BLEND;
    check(SDL_GetSurfaceBlendMode(surface.get(), &blending));
    return {Texture(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()))),
            {surface->w, surface->h},
            ++uploads_,
            blending == SDL_BLENDMODE_NONE};
}

}  // namespace fruitdrop::ui
