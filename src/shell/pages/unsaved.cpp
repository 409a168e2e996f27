#include "shell/pages/unsaved.hpp"

#include "shell/screen/game_screen.hpp"
#include "shell/screen/question_page.hpp"

namespace fruitdrop {
namespace {

bool is_asking_to_quit(const AppContext& context) {
    const auto* asking = dynamic_cast<const QuestionPage*>(context.screens.page());
    return asking != nullptr && asking->question().key == ui::Action::Quit;
}

}  // namespace

void draw_unsaved_mark(ui::Painter& painter, const ui::Viewport& viewport) {
    const std::string text = tr("Not saved");
    const ui::TextStyle style{viewport.px(13, 18), viewport.palette().card, ui::Align::Centre};
    const int height = viewport.px(17, 28);
    const int width = painter.measure_text(text, style.size).w + height;
    const ui::Rect mark{viewport.area().right() - width - viewport.px(4), viewport.px(2), width, height};
    painter.pill(mark, viewport.palette().warning);
    painter.text(text, mark, style);
}

void follow_store(AppContext& context) {
    store::Store& store = context.profile.store();
    for (const auto& game : context.screens.games()) game->session().keep_up_with_store();
    if (is_asking_to_quit(context) && !store.has_unsaved() && !store.is_writing()) context.quitting = true;
    if (context.quitting || !store.was_replaced()) return;
    context.backup_to_restore.emplace();
    context.quitting = true;
}

void ask_to_quit(AppContext& context) {
    const auto quit = [&context] { context.quitting = true; };
    if (is_asking_to_quit(context)) return quit();
    context.screens.game().view().pause(/*is_covered=*/false);
    context.profile.store().flush();
    if (!context.profile.store().has_unsaved()) return quit();
    context.show<QuestionPage>(Question{
        tr("Quit without saving?"),
        tr("Your latest play could not be saved, and will be lost. If you stay, the game keeps trying."),
        tr("Quit"), ui::Action::Quit, quit});
}

}  // namespace fruitdrop
