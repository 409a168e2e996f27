#include "games/mahjong/view/layout_shelf.hpp"

#include "base/files.hpp"
#include "base/platform.hpp"
#include "engine/kept_files.hpp"
#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/layouts.hpp"
#include "games/mahjong/view/pile.hpp"
#include "shell/pages/shelf_page.hpp"

namespace fruitdrop::mahjong {
namespace {

namespace fs = std::filesystem;

PictureCard card_of(const std::string& title, const Layout& layout, const std::string& source) {
    const std::string tiles = tr_count("{} tile", "{} tiles", static_cast<int>(layout.size()));
    return {title, source.empty() ? tiles : tiles + " · " + source,
            [layout](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
                draw_plan(painter, viewport, layout, box);
            }};
}

ShelfItem own_item(GameScreen& game, const std::string& name) {
    return {card_of(game.entry().word_for(name), layout_named(name), ""),
            [&game, name](const Variant& variant) {
                game.change_game(&Session::open, game.entry().type.deal({name, variant.at(1)}, fresh_seed()));
            }};
}

ShelfItem file_item(GameScreen& game, const fs::path& file, const std::string& source) {
    constexpr std::size_t kLongestTitle = 20;
    std::string title = cut_short(replace_all(file.stem().string(), "_", " "), kLongestTitle);
    if (is_letter(title.front())) title.front() = static_cast<char>(std::toupper(title.front()));
    const auto open = [&game, file](const Variant& variant) {
        const OpenOptions wanted{.variant = variant,
                                 .seed = fresh_seed(),
                                 .file_name = file.filename().string(),
                                 .is_listed = true};
        game.change_game(&Session::open, game.entry().type.read(read_regular_file(file), wanted));
    };
    try {
        return {card_of(title, read_layout(read_regular_file(file)), source), open};
    } catch (const InputError&) {
        // The cause of the error is shown when the item is chosen.
        return {{title, tr("Cannot be read")}, open};
    }
}

std::vector<fs::path> kmahjongg_layouts() {
    std::map<std::string, fs::path> by_name;
    for (const fs::path& folder : installed_data_folders("kmahjongg")) {
        for (const fs::path& file : files_in(folder / "layouts")) {
            if (file.extension() == ".layout") by_name.emplace(to_lower(file.filename().string()), file);
        }
    }
    std::vector<fs::path> files;
    files.reserve(by_name.size());
    for (const auto& [name, file] : by_name) files.push_back(file);
    return files;
}

}  // namespace

void choose_layout(GameScreen& game) {
    std::vector<std::function<ShelfItem()>> items;
    const std::vector<std::string> names = layout_names();
    const std::string present =
        game.session().game().origin().variant.empty() ? "" : game.session().game().origin().variant.front();
    std::size_t suggested = 0;
    const auto add = [&](const std::string& name, std::function<ShelfItem()> item) {
        if (name == present && suggested == 0) suggested = items.size();
        items.push_back(std::move(item));
    };
    const auto add_files = [&](const std::vector<fs::path>& files, const std::string& source) {
        for (const fs::path& file : files)
            add(layout_name_of(file.filename().string()),
                [&game, file, source] { return file_item(game, file, source); });
    };
    for (const std::string& name : names) add(name, [&game, name] { return own_item(game, name); });
    add_files(kept_files(game.context().profile, game.entry().type), tr("Your own"));
    add_files(kmahjongg_layouts(), "KMahjongg");

    const Shelf shelf{.count = static_cast<int>(items.size()),
                      .item = [items](int index) { return items.begin()[index](); },
                      .suggested = static_cast<int>(suggested)};
    game.context().show<ShelfPage>(game, Shelves{.title = tr("Layouts"), .all = {shelf}, .option = 1});
}

}  // namespace fruitdrop::mahjong
