#include "engine/own_levels.hpp"

#include "store/shelf_queries.hpp"

namespace fruitdrop {
namespace {

/// A puzzle's id is the negative of its date's digits, and the ids of the shelf lie beyond those.
constexpr int kFirstShelfId = -100'000'000;
constexpr std::uint64_t kShelfIds = 2'000'000'000;

}  // namespace

int puzzle_id(Date date) {
    return -static_cast<int>(daily_seed(date));
}

std::optional<Date> date_of_puzzle(int id) {
    if (id >= kTestedLevel || is_shelf_id(id)) return std::nullopt;
    const Date date = date_of_digits(-id);
    return date.ok() ? std::optional(date) : std::nullopt;
}

bool is_shelf_id(int id) {
    return id <= kFirstShelfId;
}

int shelf_id(const GameType& type, const Game& level) {
    const std::string nameless = type.level_code(level, {.goals = level.level_info().goals});
    return kFirstShelfId - static_cast<int>(lasting_hash(nameless) % kShelfIds);
}

int put_on_shelf(Profile& profile, const GameType& type, const Game& level, Provenance provenance) {
    const int id = shelf_id(type, level);
    profile.store().write(
        "", store::shelve,
        store::ShelvedLevel{type.level_code(level, level.level_info()), id, provenance == Provenance::Made});
    profile.store().commit();
    return id;
}

}  // namespace fruitdrop
