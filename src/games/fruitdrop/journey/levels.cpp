#include "games/fruitdrop/journey/levels.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {
namespace {

/// A level as the files in levels/ hold it. It is plain text, which costs the compiler next to nothing.
struct LevelRecord {
    int id = 0;
    const char* name = "";
    /// Each row ends with a slash.
    const char* grid = "";
    /// With commas between them.
    const char* goals = "";
    const char* solution = "";
    const char* lesson = nullptr;
    bool is_guided = false;
};

constexpr bool kGuided = true;
constexpr const char* kJar = translatable("Jar {}");

constexpr LevelRecord kOrchard[]{
#include "games/fruitdrop/levels/orchard.inc"
};
constexpr LevelRecord kWaterfall[]{
#include "games/fruitdrop/levels/waterfall.inc"
};
constexpr LevelRecord kCanyon[]{
#include "games/fruitdrop/levels/canyon.inc"
};
constexpr LevelRecord kVineyard[]{
#include "games/fruitdrop/levels/vineyard.inc"
};
constexpr LevelRecord kIsland[]{
#include "games/fruitdrop/levels/island.inc"
};
constexpr LevelRecord kBridge[]{
#include "games/fruitdrop/levels/bridge.inc"
};
constexpr LevelRecord kGlacier[]{
#include "games/fruitdrop/levels/glacier.inc"
};
constexpr LevelRecord kMarket[]{
#include "games/fruitdrop/levels/market.inc"
};
constexpr LevelRecord kPantry[]{
#include "games/fruitdrop/levels/pantry.inc"
};

std::vector<Level> levels_from(std::span<const LevelRecord> records, std::string_view style = "standard") {
    std::vector<Level> levels;
    for (const LevelRecord& record : records) {
        std::vector<Goal> goals;
        for (const std::string_view goal : split(record.goals, ",")) goals.push_back(read_goal(goal));
        levels.push_back({record.id, record.name,
                          fmt::format("style: {}\n{}", style, replace_all(record.grid, "/", "\n")),
                          std::move(goals), record.solution, record.lesson, record.is_guided});
    }
    return levels;
}

std::vector<Chapter> make_chapters() {
    std::vector<Chapter> chapters{
        {translatable("The Orchard"), translatable("Twice the fruit, four times the points."), "orchard",
         levels_from(kOrchard)},
        {translatable("The Waterfall"), translatable("What falls can join."), "waterfall",
         levels_from(kWaterfall)},
        {translatable("The Canyon"), translatable("Empty columns close."), "canyon", levels_from(kCanyon)},
        {translatable("The Vineyard"), translatable("Keep one kind for last."), "vineyard",
         levels_from(kVineyard)},
        {translatable("The Island"), translatable("Leave no fruit stranded."), "island",
         levels_from(kIsland)},
        {translatable("The Bridge"), translatable("Bring two together."), "bridge", levels_from(kBridge)},
        {translatable("The Glacier"), translatable("Here the rows slide too."), "glacier",
         levels_from(kGlacier, "shifter")},
        {translatable("The Night Market"), translatable("Full boards, and all that you have learned."),
         "market", levels_from(kMarket)},
    };
    constexpr std::size_t kJarsOnAShelf = 12;
    std::span<const LevelRecord> jars = kPantry;
    for (const char* name :
         {translatable("The Pantry I"), translatable("The Pantry II"), translatable("The Pantry III"),
          translatable("The Pantry IV"), translatable("The Pantry V")}) {
        chapters.push_back({.name = name,
                            .idea = translatable("Small boards to think through."),
                            .place = "pantry",
                            .levels = levels_from(jars.first(kJarsOnAShelf)),
                            .is_extra = true});
        jars = jars.subspan(kJarsOnAShelf);
    }
    return chapters;
}

}  // namespace

std::span<const Chapter> fruit_chapters() {
    static const std::vector<Chapter> chapters = make_chapters();
    return chapters;
}

FruitGame solved_level(const Level& level) {
    FruitGame game = read_game(level.board);
    play_moves(game, level.solution);
    return game;
}

std::vector<Cell> stored_solution(const FruitGame& game, std::span<const Goal> goals) {
    for (const Chapter& chapter : fruit_chapters()) {
        for (const Level& level : chapter.levels) {
            if (!std::ranges::equal(level.goals, goals)) continue;
            const FruitGame solved = solved_level(level);
            if (solved.board_key() == game.board_key() && solved.rules() == game.rules() &&
                solved.style() == game.style())
                return {solved.moves().begin(), solved.moves().end()};
        }
    }
    return {};
}

}  // namespace fruitdrop
