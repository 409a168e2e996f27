#include "shell/art/assets.hpp"

#include "base/asset_files.hpp"
#include "base/errors.hpp"
#include "engine/data_names.hpp"

namespace fruitdrop {
namespace {

std::map<std::string, std::string> read_folder(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        files[entry.path().stem().string()] = read_asset(entry.path());
    }
    return files;
}

}  // namespace

const std::string& Assets::on_demand(const std::string& path) const {
    if (!read_on_demand.contains(path)) read_on_demand[path] = read_asset(path);
    return read_on_demand.at(path);
}

Assets load_assets(const std::optional<std::filesystem::path>& data_folder) {
    const std::filesystem::path folder = asset_folder();
    Assets assets{read_asset("font.ttf"), read_folder(folder / "sprites")};
    for (const auto& entry : std::filesystem::directory_iterator(folder / "places"))
        assets.places.insert(entry.path().stem().string());
    assets.themes.add_folder(folder / "themes");
    if (data_folder) assets.themes.add_folder(*data_folder / kOwnThemes);
    if (assets.themes.all().empty())
        throw InputError(tr("there is no theme in {}", (folder / "themes").string()));
    return assets;
}

}  // namespace fruitdrop
