#include "games/fruitdrop/levels.hpp"

#include <array>

#include "base/strings.hpp"
#include "base/translate.hpp"

namespace fruitdrop {

std::span<const LevelRecord> level_records() {
    static const std::vector<LevelRecord> records{
#include "levels.inc"
    };
    return records;
}

Level level_of(const LevelRecord& record) {
    return {replace_all(record.grid, "/", "\n"), {record.target}};
}

std::span<const Level> fruit_levels() {
    // The tool lays the first levels out to match these.
    static constexpr std::array kLessons{
        translatable("Click a group of like fruit, and it pops. Clear the board."),
        translatable("A lone fruit cannot go. Let another of its kind fall onto it."),
        translatable("When a column empties, its neighbours close up and touch."),
        translatable("A group of n scores n × n, so one large group beats two small ones."),
        translatable("Save one kind for last, and clear the others from between."),
    };
    static const std::vector<Level> levels = [] {
        std::vector<Level> all;
        for (const LevelRecord& record : level_records()) all.push_back(level_of(record));
        for (std::size_t index = 0; index < kLessons.size(); ++index)
            all.at(index).lesson = kLessons.at(index);
        return all;
    }();
    return levels;
}

}  // namespace fruitdrop
