#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/type.hpp"
#include "games/fruitdrop/view/piece_help.hpp"
#include "games/fruitdrop/view/play/fruit_view.hpp"
#include "games/fruitdrop/view/play/names.hpp"
#include "games/fruitdrop/view/replay/replay_page.hpp"
#include "games/fruitdrop/view/strategy.hpp"

namespace fruitdrop {
namespace {

ui::Picture picture_of_game(AppContext& context, const Game& game) {
    return picture_of(context, static_cast<const FruitGame&>(game));
}

ui::Picture picture_of_variant(AppContext& context, const Variant& variant) {
    return picture_of(context, FruitGame(variant.empty() ? DealOptions{.size = {10, 4}, .kinds = 4, .seed = 3}
                                                         : deal_options_of(variant)));
}

/// The three pictures come from a real move under the present rules, so they cannot disagree with them.
Help fruit_help(AppContext& context) {
    using ui::Action;
    constexpr Cell kPressed{2, 0};
    const Rules rules = deal_options_of(context.screens.game().session().game().origin().variant).rules;
    const FruitGame before = read_game("25343\n41352\n23331\n54312\n", {.rules = rules});
    const Group group = find_group(before.board(), kPressed);
    FruitPosition popped = before.start();
    for (const Cell cell : group) popped.board.set(cell, kEmpty);
    FruitGame after = before;
    after.play(kPressed);

    Help help{
        {{{picture_of(context, before, {.group = group}), tr("Find two or more like fruits that touch.")},
          {picture_of(context, FruitGame(rules, before.style(), popped)),
           tr("Pick it, and the whole group pops.")},
          {picture_of(context, after), tr("The rest falls, and empty columns close up.")}}},
        wording_of(rules.name).meaning + " " + tr("The game ends when no group is left."),
        {{tr("Arrows"), tr("Move the cursor")},
         {ui::key_label(Action::Accept), tr("Remove the group")},
         {key_labels(Action::Hint, Action::Rewind), tr("Hint, rewind")}}};
    add_piece_help(help, context, static_cast<const FruitGame&>(context.main_screen().session().game()));
    return help;
}

std::string explain_variant(const Variant& variant) {
    const DealOptions options = deal_options_of(variant);
    if (options.method == Method::Clearable && options.style.refills)
        return tr("A clearable deal needs the Standard or Shifter style.");
    if (!can_deal(options))
        return tr("A balanced deal needs more cells than kinds, or no two fruits would match.");
    return wording_of(options.rules.name).meaning + " " + wording_of(options.style.name).meaning + " " +
           wording_of(method_name(options.method)).meaning;
}

std::string title_of_table(const store::Table& table) {
    const Rules rules = find_rules(table.rules).value_or(all_rules().front());
    const std::string prefix = rules == all_rules().front() ? wording_of(rules.name).title + " · " : "";
    return prefix + describe_game(rules, find_style(table.style).value_or(all_styles().front()),
                                  {table.width, table.height}, table.kinds);
}

void watch_game(AppContext& context, const Game& game, const store::AttemptInfo& info) {
    context.show<ReplayPage>(static_cast<const FruitGame&>(game), info);
}

}  // namespace

GameEntry fruit_drop_entry() {
    return {.type = fruit_drop_type(),
            .make_view = make_view<FruitView>,
            .picture = picture_of_game,
            .help = fruit_help,
            .words = option_words(),
            .sample = picture_of_variant,
            .explain = explain_variant,
            .table_title = title_of_table,
            .watch = watch_game,
            .strategy = fruit_strategy};
}

}  // namespace fruitdrop
