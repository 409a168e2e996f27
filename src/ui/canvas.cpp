#include "ui/canvas.hpp"

#include <span>

#include "core/random.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kSquare = 64;

std::uint64_t hashed(std::uint64_t hash, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) hash = Random(hash + static_cast<std::uint64_t>(value)).next();
    return hash;
}

std::uint64_t hash_of(const Stroke& stroke) {
    const auto& [target, color, image, origin, is_swatch] = stroke;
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

std::vector<Canvas::Square> Canvas::squares_of(Extent pixels, int columns, int rows) const {
    const Rect window{0, 0, pixels.w, pixels.h};
    const std::uint64_t blank = hashed(0, {pixels.w, pixels.h});
    std::vector<Square> squares(static_cast<std::size_t>(std::int64_t{columns} * rows), {blank});
    for (std::size_t index = 0; index < strokes_.size(); ++index) {
        const Stroke& stroke = strokes_[index];
        const auto hash = static_cast<std::int64_t>(hash_of(stroke));
        for (int y = stroke.target.y / kSquare; y * kSquare < stroke.target.bottom(); ++y) {
            for (int x = stroke.target.x / kSquare; x * kSquare < stroke.target.right(); ++x) {
                Square& square = squares.begin()[y * columns + x];
                if (stroke.is_opaque() &&
                    stroke.target.contains(window.within({x * kSquare, y * kSquare, kSquare, kSquare})))
                    square = {blank, index};
                square.hash = hashed(square.hash, {hash});
            }
        }
    }
    return squares;
}

void Canvas::paint(Extent pixels) {
    if (!keeps_frames_) {
        paint_within({0, 0, pixels.w, pixels.h}, 0);
        return strokes_.clear();
    }
    const int columns = (pixels.w + kSquare - 1) / kSquare;
    const int rows = (pixels.h + kSquare - 1) / kSquare;
    std::vector<Square> squares = squares_of(pixels, columns, rows);
    if (painted_.size() != squares.size()) painted_.assign(squares.size(), {});
    for (int y = 0; y < rows; ++y) {
        const auto row = squares.begin() + std::ptrdiff_t{y} * columns;
        const auto old_row = painted_.begin() + std::ptrdiff_t{y} * columns;
        // Changed squares that lie side by side on the same ground are painted together.
        for (int x = 0; x < columns;) {
            const int first = x;
            while (x < columns && row[x].hash != old_row[x].hash &&
                   row[x].first_stroke == row[first].first_stroke)
                ++x;
            if (x > first)
                paint_within({first * kSquare, y * kSquare, (x - first) * kSquare, kSquare},
                             row[first].first_stroke);
            x = std::max(x, first + 1);
        }
    }
    painted_ = std::move(squares);
    strokes_.clear();
}

void Canvas::copy(const Stroke& stroke, Rect part) const {
    SDL_Texture* texture = stroke.image->texture.get();
    SDL_SetTextureBlendMode(texture, stroke.is_opaque() ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, stroke.color.r, stroke.color.g, stroke.color.b);
    SDL_SetTextureAlphaMod(texture, stroke.color.a);
    const Extent size = stroke.image->size;
    const Point from = stroke.is_swatch ? Point{} : part.corner() - stroke.origin;
    for (int y = 0; y < part.h; y += size.h) {
        for (int x = 0; x < part.w; x += size.w) {
            const SDL_Rect source{from.x, from.y, std::min(size.w, part.w - x), std::min(size.h, part.h - y)};
            const SDL_Rect target{part.x + x, part.y + y, source.w, source.h};
            SDL_RenderCopy(renderer_, texture, &source, &target);
        }
    }
}

void Canvas::paint_within(Rect area, std::size_t first_stroke) const {
    for (const Stroke& stroke : std::span(strokes_).subspan(first_stroke)) {
        if (!stroke.target.overlaps(area)) continue;
        const Rect part = stroke.target.within(area);
        if (stroke.image != nullptr) {
            copy(stroke, part);
            continue;
        }
        const SDL_Rect target{part.x, part.y, part.w, part.h};
        SDL_SetRenderDrawColor(renderer_, stroke.color.r, stroke.color.g, stroke.color.b, stroke.color.a);
        SDL_RenderFillRect(renderer_, &target);
    }
}

}  // namespace fruitdrop::ui
