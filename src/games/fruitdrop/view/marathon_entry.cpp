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
    const auto board = [&](int stage) { return picture_of(context, FruitGame(stage_deal(1, stage))); };
    Position left{Board({4, 4})};
    for (const auto& [cell, kind] : {std::pair{Cell{3, 0}, 1}, {{3, 1}, 2}, {{2, 0}, 3}})
        left.board.set(cell, static_cast<Kind>(kind));
    return {
        {{{board(1), tr("Pop groups until none is left. A group of n scores n × n.")},
          {picture_of(context, FruitGame(all_rules().front(), all_styles().front(), left)),
           tr("Leave fewer than ten for a bonus of up to 400.")},
          {board(7), tr("Reach the target to go on to a harder board.")}}},
        tr("Your score carries over from board to board. There is no undo, and there are no hints."),
        {{tr("Arrows"), tr("Move the cursor")}, {ui::key_label(ui::Action::Accept), tr("Remove the group")}},
        tr("A plays, B goes back")};
}

PictureCard marathon_card(AppContext& context) {
    store::Store& store = context.profile.store();
    PictureCard card{tr("Marathon"), tr("One run of rising targets"), sample_of_run(context, {})};
    if (const std::optional<int> best =
            store.read(store::best_score, store::Table{.game = MarathonRules::kName}))
        card.detail = tr("Best run: stage {}", last_stage_of(*best));
    for (const store::SavedGame& latest : store.read(store::load_games, MarathonRules::kName, 1)) {
        if (latest.is_in_progress()) card.detail = tr("A run is in progress");
    }
    return card;
}

std::string title_of_runs(const store::Table& /*table*/) {
    return tr("Runs");
}

}  // namespace

GameEntry marathon_entry() {
    return {.type = marathon_type(),
            .make_view = make_view<MarathonView>,
            .picture = picture_of_run,
            .help = marathon_help,
            .sample = sample_of_run,
            .table_title = title_of_runs,
            .mode = Mode{ui::Action::Marathon, marathon_card},
            .strategy = fruit_strategy};
}

}  // namespace fruitdrop
