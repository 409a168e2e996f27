#include "games/fruitdrop/view/fruit_view.hpp"

#include <limits>

#include "games/fruitdrop/view/coach_words.hpp"
#include "games/fruitdrop/view/counts_card.hpp"
#include "games/fruitdrop/view/group_label.hpp"
#include "games/fruitdrop/view/names.hpp"
#include "games/fruitdrop/view/review_page.hpp"

namespace fruitdrop {
namespace {

/// Of two fruits that are as near, this gives the lower. On an empty board it gives the corner.
Cell nearest_fruit(const Board& board, Cell from) {
    Cell nearest;
    int least = std::numeric_limits<int>::max();
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const int distance = std::abs(x - from.x) + std::abs(y - from.y);
            if (board.at({x, y}) == kEmpty || distance >= least) continue;
            least = distance;
            nearest = {x, y};
        }
    }
    return nearest;
}

}  // namespace

FruitView::FruitView(GameScreen& screen)
    : BoardView(screen), coach_(screen.advisor_as<Coach>()), board_(context_), shown_score_(game().count()) {}

Group FruitView::group_at(std::optional<Cell> cell) const {
    const Group group = cell ? find_group(game().board(), *cell) : Group{};
    return group.size() < kSmallestGroup ? Group{} : group;
}

bool FruitView::handle_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && cursor_.cell()) {
        press(cursor_.cell(), context_.settings().two_clicks);
        return true;
    }
    cursor_.step(direction.value_or(ui::Point{}));
    // The outline follows the cursor, so a group that the cursor has left must not stay selected.
    if (std::ranges::count(group_at(selected_), *cursor_.cell()) == 0) selected_.reset();
    return true;
}

void FruitView::handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen) {
    double_click_.pointer_moved(pointer.at, std::min(screen.px(ui::kPointerSlack), grid().cell_side() / 2));
    cursor_.follow(pointer);
    if (pointer.phase != ui::Pointer::Phase::Press || double_click_.blocks(context_.now)) return;
    if (press(grid().cell_at(pointer.at), pointer.touch || context_.settings().two_clicks))
        double_click_.arm(pointer.at, context_.now);
}

bool FruitView::press(std::optional<Cell> cell, bool selects_first) {
    const Group earlier = group_at(std::exchange(selected_, std::nullopt));
    if (!cell || game().board().at(*cell) == kEmpty) return false;
    if (group_at(cell).empty()) {
        context_.sound("lone");
    } else if (selects_first && std::ranges::count(earlier, *cell) == 0) {
        selected_ = cell;
        context_.sound("select");
    } else {
        return screen_.play(FruitRules::write_move(*cell));
    }
    return false;
}

void FruitView::covered() {
    board_.settle();
    cursor_.forget_mouse();
}

void FruitView::show(const Change& change) {
    board_.show(change, game());
    if (!change.is_within_game()) shown_score_ = ui::Tween(game().count());
    glide(shown_score_, game().count(), ui::Time(400));
    if (cursor_.is_placed()) cursor_.place(nearest_fruit(game().board(), *cursor_.cell()));
    selected_.reset();
    double_click_.disarm();
    hinted_.clear();
}

void FruitView::show_hint() {
    const Plan plan = coach_.hint().value();
    const bool must_rewind = !session_.goals().empty() && coach_.outlook() == Outlook::No;
    context_.say(must_rewind ? tr("Rewind to a position that can be cleared")
                             : reason_for(plan, game(), context_.theme()));
    hinted_ = group_at(plan.move);
    cursor_.place(plan.move);
    selected_.reset();
}

ui::Button FruitView::rewind_button() {
    const std::optional<std::size_t> moves =
        game().status() == Status::Won ? std::nullopt : coach_.rewind_point();
    return {tr("Rewind"), ui::Action::Rewind, [this, moves] { screen_.act(&Session::rewind, *moves); },
            moves.has_value()};
}

Buttons FruitView::tools() {
    return context_.settings().coach ? Buttons{screen_.hint_button(), rewind_button()} : Buttons{};
}

void FruitView::adjust_buttons(Buttons& buttons) {
    if (!game().is_over()) return;
    replace_button(buttons, ui::Action::Games,
                   {tr("Review"), ui::Action::Review, [this] { context_.show<ReviewPage>(); },
                    context_.settings().coach && !game().style().refills && !game().moves().empty()});
    if (const ui::Button rewind = rewind_button(); rewind.enabled)
        replace_button(buttons, ui::Action::ChooseGame, rewind);
}

void FruitView::draw(ui::Painter& painter, const ui::Screen& screen) {
    const BoardMarks marks{
        .group = group_at(selected_ ? selected_ : cursor_.cell()),
        .selected = selected_.has_value(),
        .cursor = screen_.board_has_focus() && cursor_.is_placed() ? cursor_.cell() : std::nullopt,
        .advice = hinted_};
    board_.draw(painter, screen, grid(), game(), marks);
    unplaced_label_.clear();
    if (!marks.group.empty() && board_.is_settled()) {
        const std::string label = group_label(marks.group, game().rules());
        if (!draw_group_label(painter, screen, grid(), marks.group, label)) unplaced_label_ = label;
    }
    if (game().status() == Status::Won) draw_banner(painter, screen, grid().card(), tr("Cleared!"));
}

void FruitView::draw_details(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) {
    draw_counts_card(painter, screen, card, game(), context_.theme(), count_art_);
}

std::string FruitView::subtitle() const {
    const std::string text =
        describe_game(game().rules(), game().style(), game().board().size(), game().kinds());
    return session_.table().own ? marked_as_own(text) : text;
}

void FruitView::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    const int score = ui::nearest(shown_score_.at(context_.now));
    std::optional<int> mark = session_.best();
    card.figure = std::to_string(score);
    card.status = tr_count("{} fruit left", "{} fruits left", game().board().fruit_count());
    if (game().style().refills) {
        card.status = tr_count("{} column to come", "{} columns to come", game().position().supply.left);
    } else if (coach_.par() && session_.goals().empty()) {
        mark = coach_.par();
        card.status = tr("Par {}", *mark);
    }
    if (mark) card.share = 1.0 * score / std::max(1, *mark);
    if (!game().is_over()) card.note = clearable_text(coach_.outlook());
    if (coach_.outlook() == Outlook::Yes) card.note_color = palette.good;
    if (unplaced_label_.empty()) return;
    card.note = unplaced_label_;
    card.note_color = palette.highlight;
}

void FruitView::sum_up(Verdict& verdict, Summary& summary) const {
    const Outcome outcome = game().outcome();
    summary[0] = {tr_count("{} group", "{} groups", static_cast<int>(game().move_count())),
                  std::to_string(outcome.points)};
    summary[1] = {tr_count("{} fruit left", "{} fruits left", outcome.left),
                  outcome.penalty > 0 ? fmt::format("−{}", outcome.penalty) : "0"};
    if (outcome.cleared)
        summary[1] = {outcome.bonus > 0 ? tr("Clearing bonus") : tr("Nothing left"),
                      fmt::format("+{}", outcome.bonus)};
    if (!session_.goals().empty()) return;
    verdict.heading = outcome.cleared ? tr("Board cleared!") : tr("No moves left");
    if (session_.has_beaten_par()) verdict.heading = tr("You beat par!");
    verdict.good |= session_.has_beaten_par();
    verdict.stars = session_.stars();
}

}  // namespace fruitdrop
