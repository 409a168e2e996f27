#include "games/slide/view/pictures.hpp"

#include "base/files.hpp"
#include "games/slide/slide.hpp"
#include "shell/screen/game_entry.hpp"
#include "ui/photo.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::slide {
namespace {

constexpr int kKeptSide = 1200;
constexpr std::size_t kLargestPhotoFile = 256 * kLargestFile;

}  // namespace

std::optional<std::filesystem::path> Pictures::kept_path() const {
    if (!context_.profile.folder()) return std::nullopt;
    return *context_.profile.folder() / "picture.png";
}

void Pictures::read_own(const std::filesystem::path& path) {
    const std::string bytes = read_regular_file(path, kLargestPhotoFile);
    try {
        own_ = ui::read_photo(bytes, kKeptSide);
    } catch (const ui::PhotoError& error) {
        throw InputError(error.what());
    }
    own_hash_ = static_cast<std::int64_t>(std::hash<std::string>()(bytes));
}

void Pictures::adopt(const std::filesystem::path& path) {
    read_own(path);
    looked_for_own_ = true;
    context_.game_named(Rules::kName).prefer(context_.settings(), "picture", kOwn);
    const std::optional<std::filesystem::path> kept = kept_path();
    if (!kept) return;
    try {
        write_file(*kept, ui::to_png(own_));
    } catch (const std::runtime_error& error) {
        context_.say(tr("Cannot save ({}). You can play on.", error.what()));
    }
}

std::string Pictures::chosen_name() const {
    return context_.game_named(Rules::kName).preference(context_.settings(), "picture");
}

void Pictures::look_for_own() {
    if (chosen_name() != kOwn || std::exchange(looked_for_own_, true)) return;
    try {
        read_own(kept_path().value_or(""));
    } catch (const InputError&) {
        context_.say(tr("Drop a PNG or JPEG on the window to play with your own picture"));
    }
}

const ui::Image* Pictures::chosen(ui::Painter& painter, int side) const {
    const std::string name = chosen_name();
    if (name == "numbers") return nullptr;
    if (name != kOwn) {
        const std::string path = "pictures/" + name + ".svg";
        return &painter.images().get(
            {{side}, path}, [&] { return ui::rasterise_svg(context_.assets.on_demand(path), side); });
    }
    if (!own_) return nullptr;
    return &painter.images().get({{side, own_hash_}, "own picture"}, [&] { return ui::resized(own_, side); });
}

}  // namespace fruitdrop::slide
