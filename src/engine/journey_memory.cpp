#include "engine/journey_memory.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

constexpr const char* kWalkerKey = "journey.walker";

}  // namespace

void JourneyMemory::begin() {
    if (profile_.settings().of_games.contains(kWalkerKey)) return;
    const Journey journey(chapters_, profile_.store().read(store::solved_levels));
    note_walker(journey.next());
    while (take_chapter_to_celebrate(journey)) continue;
}

LevelPlace JourneyMemory::walker() const {
    const std::optional<int> id = to_number<int>(profile_.settings().of_games[kWalkerKey]);
    return find_level(chapters_, id.value_or(0)).value_or(LevelPlace{});
}

void JourneyMemory::note_walker(LevelPlace place) {
    profile_.settings().of_games[kWalkerKey] = std::to_string(level_id_at(chapters_, place));
}

std::optional<std::size_t> JourneyMemory::take_chapter_to_celebrate(const Journey& journey) {
    for (std::size_t index = 0; index < chapters_.size(); ++index) {
        const std::string key = fmt::format("journey.celebrated {}", chapters_[index].name);
        if (!journey.is_done(chapters_[index]) || !profile_.settings().of_games.emplace(key, "yes").second)
            continue;
        profile_.save_settings();
        return index;
    }
    return std::nullopt;
}

}  // namespace fruitdrop
