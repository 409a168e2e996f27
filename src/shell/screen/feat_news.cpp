#include "shell/screen/feat_news.hpp"

#include "shell/screen/game_entry.hpp"

namespace fruitdrop {

void announce_new_feats(AppContext& context) {
    const GameType& type = context.games.front().type;
    for (int number = 0; const Feat& feat : type.feats(context.profile.store())) {
        const std::string key = fmt::format("{}.feat{}", type.name, ++number);
        if (feat.is_done() && context.settings().of_games.emplace(key, "told").second)
            context.say(tr("New feat: {}", feat.title));
    }
    context.profile.save_settings();
}

}  // namespace fruitdrop
