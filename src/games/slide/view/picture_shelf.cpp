#include "games/slide/view/picture_shelf.hpp"

#include "games/slide/view/picture_folders.hpp"
#include "shell/pages/opening.hpp"
#include "shell/pages/shelf_page.hpp"

namespace fruitdrop::slide {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    fs::path path;
    bool is_folder = false;
    /// Only a file has a time of change. A folder keeps the default.
    fs::file_time_type changed{};
};

/// Lists folders by name, and then pictures, newest first. Pictures are recognised by their endings.
std::vector<FolderEntry> entries_of(const fs::path& folder, const std::vector<std::string>& endings) {
    std::vector<FolderEntry> entries;
    std::error_code unlisted;
    for (fs::directory_iterator each(folder, unlisted); !unlisted && each != fs::directory_iterator();
         each.increment(unlisted)) {
        const fs::path& path = each->path();
        if (path.filename().string().starts_with('.')) continue;
        std::error_code unreadable;
        if (each->is_directory(unreadable)) entries.push_back({path, true});
        if (each->is_regular_file(unreadable) &&
            std::ranges::count(endings, to_lower(path.extension().string())) > 0)
            entries.push_back({path, false, each->last_write_time(unreadable)});
    }
    std::ranges::sort(entries, [](const FolderEntry& a, const FolderEntry& b) {
        return std::tie(b.is_folder, b.changed, a.path) < std::tie(a.is_folder, a.changed, b.path);
    });
    return entries;
}

std::string short_name_of(const fs::path& path) {
    constexpr std::size_t kLongestName = 14;
    return cut_short((path.has_filename() ? path : path.parent_path()).filename().string(), kLongestName);
}

void draw_folder(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
    const int height = std::min(box.h, box.w) * 3 / 4;
    ui::Rect folder = box.centred({height * 5 / 4, height});
    const ui::Color color = viewport.palette().gold;
    painter.rounded({folder.x, folder.y, folder.w / 2, folder.h / 2}, height / 10,
                    ui::mix(color, ui::kBlack, 0.25));
    folder.cut_top(height / 6);
    painter.rounded(folder, height / 10, color);
}

void show_folders(GameScreen& game, Thumbnails& thumbnails, const std::vector<fs::path>& folders);

ShelfItem item_of(GameScreen& game, Thumbnails& thumbnails, const FolderEntry& entry) {
    const fs::path& path = entry.path;
    if (entry.is_folder)
        return {{short_name_of(path), "", draw_folder},
                [&game, &thumbnails, path](const Variant&) { show_folders(game, thumbnails, {path}); }};
    return {{short_name_of(path.stem()), "", thumbnails.picture_of(path)},
            [&game, path](const Variant&) { open_picture(game.context(), path); }};
}

void show_folders(GameScreen& game, Thumbnails& thumbnails, const std::vector<fs::path>& folders) {
    Shelves shelves{.title = tr("Own picture"), .note = tr("Or drop a PNG or JPEG on the window.")};
    for (const fs::path& folder : folders) {
        const std::vector<FolderEntry> entries = entries_of(folder, game.entry().type.facts.endings);
        const auto item = [&game, &thumbnails, entries](int index) {
            return item_of(game, thumbnails, entries.begin()[index]);
        };
        shelves.all.push_back({.title = short_name_of(folder),
                               .count = static_cast<int>(entries.size()),
                               .item = item,
                               .when_empty = tr("There are no pictures in this folder.")});
    }
    game.context().show<ShelfPage>(game, std::move(shelves));
}

}  // namespace

void choose_own_picture(GameScreen& game, Thumbnails& thumbnails) {
    const std::vector<fs::path> folders = picture_folders();
    if (folders.empty())
        return game.context().say(tr("Drop a PNG or JPEG on the window to play with your own picture"));
    show_folders(game, thumbnails, folders);
}

}  // namespace fruitdrop::slide
