#include "shell/screen/unlocks.hpp"

#include <array>

#include "base/translate.hpp"
#include "shell/art/reward_art.hpp"
#include "shell/screen/game_entry.hpp"
#include "store/history_queries.hpp"

namespace fruitdrop {
namespace {

struct UnlockRule {
    int stars = 0;
    Unlock::Type type{};
    const char* id = "";
    const char* name = "";
};

constexpr std::array kUnlockRules{
    UnlockRule{18, Unlock::Type::Theme, "vegetables", translatable("Vegetables")},
    UnlockRule{45, Unlock::Type::Backdrop, "reef", translatable("Coral reef")},
    UnlockRule{90, Unlock::Type::Theme, "sweets", translatable("Sweets")},
    UnlockRule{150, Unlock::Type::Backdrop, "autumn", translatable("Autumn wood")},
    UnlockRule{240, Unlock::Type::Backdrop, "space", translatable("Outer space")},
};

}  // namespace

std::string Unlock::locked_words() const {
    return tr_count("Win {} more star in the Journey to open this.",
                    "Win {} more stars in the Journey to open this.", stars_needed - stars_held);
}

std::vector<Unlock> unlocks_of(AppContext& context, const std::map<int, store::LevelStars>& levels) {
    const int stars = Journey(context.games.front().type.chapters(), levels).totals().stars;
    std::vector<Unlock> unlocks;
    unlocks.reserve(kUnlockRules.size());
    for (const UnlockRule& rule : kUnlockRules) {
        unlocks.push_back({rule.type, rule.id, tr(rule.name), reward_picture(context.assets, rule.id),
                           rule.stars, stars,
                           stars >= rule.stars || context.settings().rewards.contains(rule.id)});
    }
    return unlocks;
}

std::vector<Unlock> unlocks_of(AppContext& context) {
    return unlocks_of(context, context.profile.store().read(store::solved_levels));
}

std::optional<Unlock> next_unlock(AppContext& context, const std::map<int, store::LevelStars>& levels) {
    const std::vector<Unlock> unlocks = unlocks_of(context, levels);
    const auto next = std::ranges::find(unlocks, false, &Unlock::is_open);
    return next != unlocks.end() ? std::optional(*next) : std::nullopt;
}

std::optional<Unlock> next_unlock(AppContext& context) {
    return next_unlock(context, context.profile.store().read(store::solved_levels));
}

}  // namespace fruitdrop
