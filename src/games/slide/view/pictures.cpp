#include "games/slide/view/pictures.hpp"

#include "base/files.hpp"
#include "games/slide/view/entry.hpp"
#include "ui/photo.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::app {
namespace {

constexpr int kKeptSide = 1200;
constexpr std::size_t kLargestPhotoFile = 256 * kLargestFile;

}  // namespace

std::optional<std::filesystem::path> Pictures::kept_path() const {
    if (!shell_.player.folder()) return std::nullopt;
    return *shell_.player.folder() / "picture.png";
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
    slide_entry().prefer(shell_, "picture", kOwn);
    const std::optional<std::filesystem::path> kept = kept_path();
    if (!kept) return;
    try {
        write_file(*kept, ui::to_png(own_));
    } catch (const std::runtime_error& error) {
        shell_.warn(tr("Cannot save ({}). You can play on.", error.what()));
    }
}

const ui::Image* Pictures::chosen(ui::Painter& painter, int side) {
    const std::string name = slide_entry().preference(shell_, "picture");
    if (name == "numbers") return nullptr;
    if (name != kOwn) {
        const std::string path = "pictures/" + name + ".svg";
        return &painter.images().get({{side}, path},
                                     [&] { return ui::rasterise_svg(shell_.assets.on_demand(path), side); });
    }
    if (!std::exchange(looked_for_own_, true)) {
        try {
            read_own(kept_path().value_or(""));
        } catch (const InputError&) {
            shell_.say(tr("Drop a PNG or JPEG on the window to play with your own picture"));
        }
    }
    if (!own_) return nullptr;
    return &painter.images().get({{side, own_hash_}, "own picture"}, [&] { return ui::resized(own_, side); });
}

}  // namespace fruitdrop::app
