#include "games/slide/view/pictures.hpp"

#include "games/slide/slide.hpp"
#include "shell/screen/game_entry.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::slide {
namespace {

std::string preferred(const AppContext& context, const std::string& key) {
    return context.game_named(Rules::kName).preference(context.settings(), key);
}

}  // namespace

bool look_for_own_picture(AppContext& context) {
    const bool is_chosen = preferred(context, kPicturePreference) == kOwn;
    if (is_chosen) context.own_picture.look_for_kept();
    return is_chosen;
}

const ui::Image* chosen_picture(ui::Painter& painter, const AppContext& context, int side) {
    const std::string name = preferred(context, kPicturePreference);
    if (name == "numbers") return nullptr;
    if (name == kOwn) return context.own_picture.image(painter, side);
    const std::string path = "pictures/" + name + ".svg";
    return &painter.images().get({{side}, path},
                                 [&] { return ui::rasterise_svg(context.assets.on_demand(path), side); });
}

bool shows_numbers(const AppContext& context) {
    return preferred(context, "badges") == "on";
}

}  // namespace fruitdrop::slide
