#include "shell/art/place_picture.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "ui/raster.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kMapOf = "map of ";

/// A painting marks where its road goes among its layers, and which of its things would be in the way.
std::string svg_of_place(const Assets& assets, const std::string& name) {
    if (!name.starts_with(kMapOf)) return assets.on_demand("places/" + name + ".svg");
    const std::string place = name.substr(kMapOf.size());
    const std::string cleared =
        replace_all(assets.on_demand("places/" + place + ".svg"), R"(class="off-map")", R"(display="none")");
    return replace_all(cleared, R"(<g id="road"/>)", assets.on_demand("pictures/map/" + place + "-road.svg"));
}

ui::Surface paint_place(const std::string& svg, ui::Extent size, int radius) {
    // The places are painted in the proportions of the usual window.
    const int width = std::max(size.w, size.h * ui::kUsualWindow.w / ui::kUsualWindow.h) + 2;
    ui::Surface picture = ui::blank_surface(size);
    ui::draw_centred(ui::rasterise_svg(svg, width), picture, {size.w / 2, size.h / 2});
    if (radius == 0) return ui::without_alpha(picture);

    auto pixel = ui::pixels_of(picture).begin();
    for (int y = 0; y < std::min(radius, size.h); ++y) {
        for (int x = 0; x < size.w; ++x, ++pixel) {
            const double depth = ui::depth_in_corner(std::min(x, size.w - 1 - x) + 0.5, y + 0.5, radius);
            *pixel = to_argb(ui::faded(ui::rgb(*pixel), ui::coverage(depth)));
        }
    }
    return picture;
}

}  // namespace

std::string map_of(const std::string& place) {
    return std::string(kMapOf) + place;
}

const ui::Image* PlacePicture::get(ui::Painter& painter, const std::string& place, ui::Extent size,
                                   int radius) {
    if (size.w <= 0 || size.h <= 0) return nullptr;
    const ui::ImageKey key{{size.w, size.h, radius}, "place " + place};
    if (std::exchange(key_, key) != key) is_asked_ = false;
    if (const ui::Image* image = painter.images().find(key)) return image;

    if (!std::exchange(is_asked_, true)) {
        picture_.ask([svg = svg_of_place(assets_, place), size, radius](const std::stop_token& /*stop*/) {
            return paint_place(svg, size, radius);
        });
    }
    std::optional<ui::Surface> ready = picture_.take();
    if (!ready) return nullptr;
    is_asked_ = false;
    return &painter.images().get(key, [&] { return std::move(*ready); });
}

}  // namespace fruitdrop
