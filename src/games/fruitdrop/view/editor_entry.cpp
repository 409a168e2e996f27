#include "games/fruitdrop/editor_type.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/editor/editor_view.hpp"
#include "games/fruitdrop/view/editor/level_shelf.hpp"

namespace fruitdrop {
namespace {

ui::Picture picture_of_draft(AppContext& context, const Game& game) {
    const LevelParts& draft = position_of<DraftRules>(game);
    return picture_of(context, {draft.rules, draft.board, draft.board});
}

ui::Picture sample_of_draft(AppContext& context, const Variant& /*variant*/) {
    return picture_of(context, read_game("...&.....\n..!2...&.\n.122_%*33"));
}

Help editor_help(AppContext& context) {
    using ui::Action;
    const FruitGame painted = read_game("..&.\n..1.\n.%1*");
    const FruitGame whole = read_game("33&4\n2214\n3%1*");
    return {{{{picture_of(context, painted), tr("Pick a fruit or a piece, and paint with it.")},
              {picture_of(context, whole), tr("Fill puts fruit in the cells that are left.")},
              {picture_of(context, whole, {.advice = move_at(whole.start(), {2, 0})}),
               tr("Test your level, and then share it.")}}},
            tr("The solver says at once whether the level can be won, and suggests three goals."),
            {{ui::key_label(Action::Accept), tr("Paint at the cursor")},
             {"1–9, 0", tr("Fruit, eraser")},
             {ui::key_label(Action::Hint), tr("Next brush")},
             {key_labels(kFillKey, kSuggestKey), tr("Fill, suggest goals")},
             {key_labels(kTestKey, Action::ChooseGame), tr("Test, size and goals")}},
            tr("A paints, X next brush"),
            /*has_restart=*/false};
}

}  // namespace

GameEntry level_editor_entry() {
    return {.type = level_editor_type(),
            .make_view = make_view<EditorView>,
            .picture = picture_of_draft,
            .help = editor_help,
            .sample = sample_of_draft,
            .free_play_cards = own_level_cards};
}

}  // namespace fruitdrop
