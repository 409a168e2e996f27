#include "ui/canvas.hpp"

#include "core/random.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kSquare = 64;

std::uint64_t hashed(std::uint64_t hash, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) hash = Random(hash + static_cast<std::uint64_t>(value)).next();
    return hash;
}

std::uint64_t hash_of(const Stroke& stroke) {
    const auto& [target, color, image, origin] = stroke;
    return hashed(0, {target.x, target.y, target.w, target.h, to_argb(color),
                      image != nullptr ? image->serial : 0, origin.x, origin.y});
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer) : renderer_(renderer) {
    SDL_RendererInfo info{};
    check(SDL_GetRendererInfo(renderer, &info));
    keeps_frames_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

void Canvas::paint(Extent pixels) {
    const int columns = (pixels.w + kSquare - 1) / kSquare;
    const int rows = (pixels.h + kSquare - 1) / kSquare;
    const auto index = [&](int x, int y) { return static_cast<std::size_t>(std::int64_t{y} * columns + x); };
    std::vector<std::uint64_t> hashes(index(0, rows), hashed(0, {pixels.w, pixels.h}));
    for (const Stroke& stroke : strokes_) {
        const auto hash = static_cast<std::int64_t>(hash_of(stroke));
        for (int y = stroke.target.y / kSquare; y * kSquare < stroke.target.bottom(); ++y) {
            for (int x = stroke.target.x / kSquare; x * kSquare < stroke.target.right(); ++x)
                hashes[index(x, y)] = hashed(hashes[index(x, y)], {hash});
        }
    }

    const bool paints_all = !keeps_frames_ || painted_.size() != hashes.size();
    if (paints_all) paint_within({0, 0, pixels.w, pixels.h});
    for (int y = 0; y < rows && !paints_all; ++y) {
        for (int x = 0; x < columns; ++x) {
            const int first = x;
            while (x < columns && hashes[index(x, y)] != painted_[index(x, y)]) ++x;
            if (x > first) paint_within({first * kSquare, y * kSquare, (x - first) * kSquare, kSquare});
        }
    }
    painted_ = std::move(hashes);
    strokes_.clear();
}

void Canvas::paint_within(Rect area) const {
    for (const auto& [whole, color, image, origin] : strokes_) {
        if (!whole.overlaps(area)) continue;
        const Rect part = whole.within(area);
        const SDL_Rect target{part.x, part.y, part.w, part.h};
        if (image == nullptr) {
            SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
            SDL_RenderFillRect(renderer_, &target);
            continue;
        }
        const SDL_Rect source{part.x - origin.x, part.y - origin.y, part.w, part.h};
        SDL_SetTextureColorMod(image->texture.get(), color.r, color.g, color.b);
        SDL_SetTextureAlphaMod(image->texture.get(), color.a);
        SDL_RenderCopy(renderer_, image->texture.get(), &source, &target);
    }
}

}  // namespace fruitdrop::ui
