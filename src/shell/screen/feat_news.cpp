#include "shell/screen/feat_news.hpp"

#include "shell/screen/game_entry.hpp"

namespace fruitdrop {
namespace {

std::string key_of_feat(const GameType& type, int number) {
    return fmt::format("{}.feat{}", type.name, number);
}

}  // namespace

std::vector<Feat> feats_of_player(AppContext& context) {
    const GameType& type = context.games.front().type;
    std::vector<Feat> feats = type.feats(context.profile.store());
    for (int number = 0; Feat & feat : feats) {
        if (context.settings().of_games.contains(key_of_feat(type, ++number)))
            feat.have = std::max(feat.have, feat.need);
    }
    return feats;
}

void announce_new_feats(AppContext& context) {
    const GameType& type = context.games.front().type;
    for (int number = 0; const Feat& feat : type.feats(context.profile.store())) {
        const std::string key = key_of_feat(type, ++number);
        if (feat.is_done() && context.settings().of_games.emplace(key, "told").second)
            context.say(tr("New feat: {}", feat.title));
    }
    context.profile.save_settings();
}

}  // namespace fruitdrop
