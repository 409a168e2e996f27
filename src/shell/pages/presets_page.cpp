#include "shell/pages/presets_page.hpp"

#include "shell/art/picture_card.hpp"
#include "shell/art/score_format.hpp"
#include "shell/pages/choose_page.hpp"
#include "shell/pages/open_page.hpp"
#include "shell/pages/scores_page.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

PresetsPage::PresetsPage(AppContext& context, GameScreen& game)
    : Page(context, tr("Free play"), {1080, 660}), game_(game) {
    const GameEntry& entry = game.entry();
    const Game* last = game.session().model_game();
    for (const Preset& preset : entry.type.presets()) {
        const std::unique_ptr<Game> sample = entry.type.deal(preset.variant, 1);
        const std::optional<int> best = context.profile.store().read(store::best_score, sample->table());
        const PictureCard card{
            entry.word_for(preset.id),
            best ? tr("Best: {}", score_text(entry.type.facts.measure, *best)) : tr(preset.meaning),
            entry.picture(context, *sample)};
        if (last != nullptr && last->origin().variant == preset.variant) form().set_focus(cards_.size());
        cards_.push_back(card_button(preset.id, card, std::nullopt, [&game, variant = preset.variant] {
            game.change_game(&Session::open, game.entry().type.deal(variant, fresh_seed()));
        }));
    }
    for (const GameEntry& tool : context.games) {
        if (tool.free_play_cards != nullptr)
            std::ranges::copy(tool.free_play_cards(context), std::back_inserter(further_cards_));
    }
}

void PresetsPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const ui::Rect row = body.cut_bottom(viewport.px(ui::kRowHeight), gap(viewport));
    const bool is_tall = viewport.is_tall();
    const ui::Rect further =
        is_tall ? body.cut_right(body.w / 2, gap(viewport)) : body.cut_bottom(body.h * 2 / 5, gap(viewport));
    for (const auto& [cards, area] : {std::pair(&cards_, body), std::pair(&further_cards_, further)}) {
        const int count = static_cast<int>(cards->size());
        add_grid(*cards, area, is_tall ? ui::Extent{1, count} : ui::Extent{count, 1}, gap(viewport));
    }
    add_row(
        Buttons{{"more-options", tr("More options"), ui::Action::ChooseGame,
                 [this] { context().show<ChoosePage>(game_); }},
                {"your-games", tr("Your games"), ui::Action::Load, [this] { context().show<OpenPage>(); }},
                {"scores", tr("Scores"), ui::Action::Scores, [this] { context().show<ScoresPage>(game_); }}},
        row, viewport);
}

}  // namespace fruitdrop
