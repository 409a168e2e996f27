#include "shell/soundtrack.hpp"

#include "shell/pages/home_page.hpp"
#include "shell/pages/journey_page.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

std::string tune_of(const GameScreen& game) {
    const std::optional<LevelPlace> level = game.session().level_place();
    return level ? game.entry().type.chapters()[level->chapter].place : game.entry().tune;
}

std::string tune_for(const AppContext& context) {
    const Page* page = context.screens.page();
    if (dynamic_cast<const HomePage*>(page) != nullptr) return "home";
    if (dynamic_cast<const JourneyPage*>(page) != nullptr) return page->place();
    // Any other page is only a short visit, which should not interrupt the tune.
    const std::string& playing = context.audio.cue().tune;
    return page != nullptr && !playing.empty() ? playing : tune_of(context.screens.game());
}

bool is_near_its_aim(const GameScreen& game) {
    constexpr double kNear = 0.6;
    const ScoreCard& score = game.panel().score;
    return !game.session().is_over() && (score.stars ? star_bar_share(*score.stars) : score.share) >= kNear;
}

}  // namespace

ui::Cue cue_for(const AppContext& context) {
    const Settings& settings = context.settings();
    return {.tune = tune_for(context),
            .has_layer = context.screens.page() == nullptr && is_near_its_aim(context.screens.game()),
            .volume = static_cast<float>(settings.volume_percent * settings.music_percent) / (100 * 100)};
}

}  // namespace fruitdrop
