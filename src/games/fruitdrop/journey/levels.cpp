#include "games/fruitdrop/journey/levels.hpp"

#include <array>
#include <mutex>

#include "base/asset_files.hpp"
#include "base/keyed_text.hpp"
#include "games/fruitdrop/rules/game_file.hpp"

namespace fruitdrop {
namespace {

constexpr const char* kChapterList = "journey.txt";
constexpr std::array kChapterKeys{KeyRule{"chapter"}, KeyRule{"idea"}, KeyRule{"place"}, KeyRule{"extra"},
                                  KeyRule{"levels", 1, [](std::string_view /*line*/) { return true; }}};

struct ChapterList {
    std::vector<Chapter> chapters;
    std::map<int, std::filesystem::path> level_files;

    /// The name of a level's file starts with the level's id.
    void add_chapter(const KeyedText& keys) {
        Chapter& chapter = chapters.emplace_back(Chapter{.name = keys.joined("chapter").text,
                                                         .idea = keys.joined("idea").text,
                                                         .place = keys.joined("place").text,
                                                         .is_extra = keys.joined("extra").text == "yes"});
        for (const Line& line : keys.values("levels")) {
            for (const std::string_view name : words(line.text)) {
                const std::optional<int> id = to_number<int>(name.substr(0, name.find('-')));
                if (!id ||
                    !level_files.emplace(*id, fmt::format("levels/{}/{}.txt", chapter.place, name)).second)
                    throw InputError(line.number,
                                     tr("{} does not start with an id of its own", in_quotes(name)));
                chapter.level_ids.push_back(*id);
            }
        }
    }
};

ChapterList read_chapter_list(std::string_view text) {
    std::vector<KeyedText> chapters;
    for (const Line& line : content_lines(text)) {
        if (chapters.empty() || key_of(line.text) == "chapter") chapters.emplace_back(kChapterKeys);
        if (!chapters.back().take(line)) throw chapters.back().unknown_key(line);
    }
    ChapterList list;
    for (const KeyedText& keys : chapters) list.add_chapter(keys);
    return list;
}

const ChapterList& chapter_list() {
    static const ChapterList list = [] {
        const std::string text = read_asset(kChapterList);
        return with_error_context(kChapterList, [&] { return read_chapter_list(text); });
    }();
    return list;
}

Level read_level(int id) {
    const std::filesystem::path& path = chapter_list().level_files.at(id);
    const std::vector<Line> lines = read_lines(read_asset(path));
    FruitGame game =
        with_error_context(path.string(), [&] { return read_game_file(lines, {}, Boards::One).front(); });
    const LevelInfo info = game.level_info();
    game.set_level_info({});
    return {info, id, game.text(), game.start().count(Piece::Hedgehog)};
}

}  // namespace

std::span<const Chapter> fruit_chapters() {
    return chapter_list().chapters;
}

const Level& fruit_level(int id) {
    static std::mutex mutex;
    static std::map<int, Level> levels;
    const std::scoped_lock lock(mutex);
    if (!levels.contains(id)) levels.emplace(id, read_level(id));
    return levels.at(id);
}

}  // namespace fruitdrop
