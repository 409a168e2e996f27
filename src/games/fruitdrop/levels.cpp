#include "games/fruitdrop/levels.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"

namespace fruitdrop {

std::span<const Chapter> fruit_chapters() {
    struct Record {
        std::optional<int> target;
        double difficulty = 1;
        std::string grid;
        std::string winning_moves;
    };
    static const std::vector<Chapter> chapters = [] {
        constexpr int kInAChapter = 12;
        const std::vector<Record> records{
#include "levels.inc"
        };
        std::vector<Chapter> all;
        for (int id = 0; const Record& record : records) {
            if (id++ % kInAChapter == 0)
                all.push_back({translatable("The Pantry"),
                               translatable("Small boards to think through."),
                               "pantry",
                               {},
                               true});
            const Goal goal = record.target ? Goal{Goal::Type::Score, *record.target} : Goal{};
            all.back().levels.push_back({id,
                                         translatable("Jar {}"),
                                         replace_all(record.grid, "/", "\n"),
                                         {goal, goal, goal},
                                         replace_all(record.winning_moves, ",", " ")});
        }
        return all;
    }();
    return chapters;
}

}  // namespace fruitdrop
