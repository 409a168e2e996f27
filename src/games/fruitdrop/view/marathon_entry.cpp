#include <algorithm>

#include "games/fruitdrop/view/marathon/marathon_view.hpp"
#include "games/fruitdrop/view/strategy.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

ui::Picture picture_of_run(AppContext& context, const Game& game) {
    return picture_of(context, present_stage(static_cast<const MarathonRun&>(game)));
}

/// The sample picture shows columns of fruit that rise, as the stages' targets do.
ui::Picture sample_of_run(AppContext& context, const Variant& /*variant*/) {
    constexpr Size kSize{8, 4};
    Board stairs(kSize);
    for (int x = 0; x < kSize.width; ++x) {
        for (int y = 0; y <= x / 2; ++y) stairs.set({x, y}, static_cast<Kind>(x / 2 + 1));
    }
    return picture_of(context, FruitGame(all_rules().front(), all_styles().front(), Position{stairs}));
}

Help marathon_help(AppContext& context) {
    const FruitRules rules = MarathonRules::deal({}, 1).rules();
    const auto boons = [&context](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const Boons offers = offers_after(1, 1, {});
        box = box.at_most({box.h, box.w});
        // Two boons stand over the third.
        for (int index = 0; const Boon* boon : offers) {
            const ui::Rect cell = index < 2 ? box.cell(index, {2, 2}, 0) : box.row(1, 2);
            charm_of(context, *boon).picture(painter, viewport, cell);
            ++index;
        }
    };
    Position left{Board({4, 4})};
    for (const auto& [cell, kind] : {std::pair{Cell{3, 0}, 1}, {{3, 1}, 2}, {{2, 0}, 3}})
        left.board.set(cell, static_cast<Kind>(kind));
    return {
        {{{picture_of(context, FruitGame(rules.rules, rules.style, deal_stage(1, 1, {}))),
           tr("Pop groups until none is left. A group of n scores n × (n + 5).")},
          {picture_of(context, FruitGame(rules.rules, rules.style, left)),
           tr("Leave fewer than 20 for a bonus of up to 200.")},
          {boons, tr("Reach the target, and choose a boon that lasts the whole run.")}}},
        tr("Pass twelve stages to win. Every third has a twist. There is no undo, and there are no hints."),
        {{tr("Arrows"), tr("Move the cursor")},
         {ui::key_label(ui::Action::Accept), tr("Remove the group")},
         {"1, 2, 3", tr("Choose a boon")}},
        tr("A plays, X boons, B goes back")};
}

PictureCard marathon_card(AppContext& context) {
    store::Store& store = context.profile.store();
    PictureCard card{tr("Marathon"), tr("Twelve stages, with boons"), sample_of_run(context, {})};
    if (const std::optional<int> best =
            store.read(store::best_score, store::Table{.rules = kBoonRun, .game = MarathonRules::kName}))
        card.detail = tr("Best: {}", *best);
    for (const store::SavedGame& latest : store.read(store::load_games, MarathonRules::kName, 1)) {
        if (latest.is_in_progress()) card.detail = tr("A run is in progress");
    }
    return card;
}

std::string title_of_runs(const store::Table& table) {
    return table.rules == kBoonRun ? tr("Runs") : tr("Plain runs");
}

std::string stage_reached(const Game& run) {
    return tr("Stage {}", position_of<MarathonRules>(run).stage);
}

}  // namespace

GameEntry marathon_entry() {
    return {.type = marathon_type(),
            .make_view = make_view<MarathonView>,
            .picture = picture_of_run,
            .help = marathon_help,
            .words = {{"run", translatable("Run")},
                      {kPlainRun, translatable("No boons")},
                      {kBoonRun, translatable("Boons")}},
            .sample = sample_of_run,
            .table_title = title_of_runs,
            .progress = stage_reached,
            .mode = Mode{ui::Action::Marathon, marathon_card},
            .strategy = fruit_strategy,
            .tune = "marathon",
            .daily_name = translatable("Daily run")};
}

}  // namespace fruitdrop
