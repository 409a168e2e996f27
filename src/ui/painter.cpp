#include "ui/painter.hpp"

#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

/// A form in the cache key keeps images of text apart from each other and from shapes.
enum TextForm : std::int64_t { Line = -1, Outlined = -2, Paragraph = -3 };

/// Returns the opacity that is left to apply to an image whose key held `color` as its tint.
Color opacity_of(Color color) {
    return {255, 255, 255, color.a};
}

/// Returns the GPU's limit. The software renderer gives none, and is held to a usual one.
int largest_texture_side(SDL_Renderer* renderer) {
    constexpr int kUsual = 4096;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int limit = std::min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? limit : kUsual;
}

}  // namespace

Painter::Painter(SDL_Renderer* renderer, std::string_view font_file)
    : canvas_(renderer), font_(font_file, largest_texture_side(renderer)), images_(renderer) {}

void Painter::begin_frame(Extent pixels, double text_growth) {
    constexpr std::int64_t kWindowsCached = 2;
    images_.begin_frame(kWindowsCached * pixels.w * pixels.h);
    window_ = clip_ = {0, 0, pixels.w, pixels.h};
    text_growth_ = text_growth;
}

void Painter::add(Stroke stroke) {
    stroke.target = stroke.target.within(clip_);
    if (stroke.target.w > 0 && stroke.target.h > 0) canvas_.add(stroke);
}

void Painter::fill(Rect rect, Color color) {
    if (color.a == SDL_ALPHA_OPAQUE) return fill_by_copying(rect, color);
    add({rect, color});
}

/// SDL's software fill writes past the processor's cache, which is slow for short rows and for whatever is
/// drawn on top. So do its copies, unless the source has an odd width.
void Painter::fill_by_copying(Rect rect, Color color) {
    constexpr Extent kSwatch{255, 16};
    const Image& swatch = images_.get({{to_argb(color)}, "swatch"}, [&] {
        return without_alpha(paint_pixels(kSwatch, [&](double /*x*/, double /*y*/) { return color; }));
    });
    add({.target = rect, .color = kWhite, .image = &swatch, .is_swatch = true});
}

void Painter::rounded(Rect rect, int radius, Color color) {
    radius = std::min({radius, rect.w / 2, rect.h / 2});
    corners(rect, radius, radius + 1, color);
    fill(rect.cut_top(radius).inset(radius, 0), color);
    fill(rect.cut_bottom(radius).inset(radius, 0), color);
    fill(rect, color);
}

void Painter::outline(Rect rect, int radius, int thickness, Color color) {
    radius = std::min({std::max(radius, thickness), rect.w / 2, rect.h / 2});
    corners(rect, radius, thickness, color);
    Rect across = rect.inset(radius, 0);
    Rect down = rect.inset(0, radius);
    for (const Rect edge : {across.cut_top(thickness), across.cut_bottom(thickness), down.cut_left(thickness),
                            down.cut_right(thickness)}) {
        fill(edge, color);
    }
}

void Painter::disc(Point centre, int diameter, Color color) {
    if (diameter > 0)
        image(ring(diameter, diameter, color), around(centre, {diameter, diameter}).corner(),
              opacity_of(color));
}

const Image& Painter::ring(int diameter, int thickness, Color color) {
    return images_.get({{diameter, thickness}, "ring", opaque(color)}, [&] {
        const double radius = diameter / 2.0;
        return paint_pixels({diameter, diameter}, [&](double x, double y) {
            const double depth = radius - std::hypot(x - radius, y - radius);
            return faded(kWhite, coverage(depth) - coverage(depth - thickness));
        });
    });
}

void Painter::corners(Rect rect, int radius, int thickness, Color color) {
    if (radius <= 0) return;
    const Image& circle = ring(2 * radius, thickness, color);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const Point corner{rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)};
            copy(circle, {right * radius, low * radius, radius, radius}, corner, opacity_of(color));
        }
    }
}

void Painter::image(const Image& image, Point corner, Color tint) {
    copy(image, {0, 0, image.size.w, image.size.h}, corner, tint);
}

void Painter::copy(const Image& image, Rect part, Point corner, Color tint) {
    add({{corner.x, corner.y, part.w, part.h}, tint, &image, corner - part.corner()});
}

void Painter::sprite(const std::string& name, std::string_view svg, Point centre, int side, Color tint) {
    const Image& picture = images_.get({{side}, name}, [&] { return rasterise_svg(svg, side); });
    image(picture, around(centre, picture.size).corner(), tint);
}

const Image& Painter::line_image(const std::string& text, int size, int width, Color color) {
    return images_.get({{Line, size, width}, text, opaque(color)},
                       [&] { return font_.line(text, size, width); });
}

const Image& Painter::paragraph_image(const std::string& text, Extent box, const TextStyle& style) {
    const std::int64_t form = Paragraph - static_cast<int>(style.align);
    const int size = nearest(style.size * text_growth_);
    return images_.get({{form, size, box.w, box.h}, text, opaque(style.color)},
                       [&] { return font_.paragraph(text, size, box, style.align); });
}

Rect Painter::text(const std::string& text, Rect box, const TextStyle& style) {
    if (text.empty()) return {box.x, box.y, 0, 0};
    // A line of the font is a quarter higher than its size.
    const int size = std::max(style.size, std::min(nearest(style.size * text_growth_), (box.h - 1) * 4 / 5));
    const Image& picture = line_image(text, size, box.w, style.color);
    return place_text(text, picture, box, box.centred(picture.size).y, style);
}

Rect Painter::paragraph(const std::string& text, Rect box, const TextStyle& style) {
    if (text.empty()) return {box.x, box.y, 0, 0};
    return place_text(text, paragraph_image(text, {box.w, box.h}, style), box, box.y, style);
}

void Painter::lettering(const std::string& text, Point centre, Rect box, const Lettering& style) {
    const std::int64_t colors = std::int64_t{to_argb(style.top) & 0xffffffU} << 32U | to_argb(style.bottom);
    const Image& picture = images_.get({{Outlined, style.size, box.w, colors}, text}, [&] {
        return lettered(font_.line(text, style.size, box.w - style.size / 3), style);
    });
    const Rect taken = around(centre, picture.size).pushed_into(box);
    image(picture, taken.corner());
    if (text_watcher_) text_watcher_(text, taken, box);
}

Extent Painter::measure_text(const std::string& text, int size) {
    return line_image(text, size, std::numeric_limits<short>::max(), kWhite).size;
}

Extent Painter::measure_paragraph(const std::string& text, Extent box, const TextStyle& style) {
    return paragraph_image(text, box, style).size;
}

Rect Painter::place_text(const std::string& text, const Image& picture, Rect box, int top,
                         const TextStyle& style) {
    const int spare = box.w - picture.size.w;
    const Rect taken{box.x + spare * static_cast<int>(style.align) / 2, top, picture.size.w, picture.size.h};
    image(picture, taken.corner(), opacity_of(style.color));
    if (text_watcher_) text_watcher_(text, taken, box);
    return taken;
}

}  // namespace fruitdrop::ui
