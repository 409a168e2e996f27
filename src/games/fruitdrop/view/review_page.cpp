#include "games/fruitdrop/view/review_page.hpp"

#include "games/fruitdrop/view/replay_page.hpp"
#include "ui/chart.hpp"

namespace fruitdrop {

ReviewPage::ReviewPage(AppContext& context)
    : Page(context, tr("Analysis"), {1080, 620}),
      played_(context.screens.game()),
      game_(static_cast<const FruitGame&>(played_.session().game())),
      length_(game_.moves().size()),
      review_(played_.advisor_as<Coach>().review()),
      view_(context) {
    played_.session().note_help();
    played_.advisor_as<Coach>().begin_review(game_);
}

void ReviewPage::update() {
    game_.seek(review_ && shown_ < review_->mistakes.size() ? review_->mistakes[shown_].move : length_);
}

void ReviewPage::watch_solver() {
    FruitGame solved = game_.restarted();
    for (const Cell move : review_->solver_moves) solved.play(move);
    context().show<ReplayPage>(solved, played_.session().info());
}

void ReviewPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    constexpr int kRows = 4;
    const std::vector<Mistake> mistakes = review_ ? review_->mistakes : std::vector<Mistake>{};

    chart_card_ = body.cut_left(body.w * 9 / 20, gap(screen));
    const ui::Rect rows =
        chart_card_.cut_bottom(kRows * (screen.px(ui::kRowHeight) + gap(screen)) - gap(screen), gap(screen));
    for (std::size_t index = 0; index < kRows - 1; ++index) {
        ui::Button button{
            .label = "—", .press = [this, index] { shown_ = index; }, .enabled = index < mistakes.size()};
        if (button.enabled) {
            button.label = tr("Move {}", mistakes[index].move + 1);
            button.detail = tr("cost {}", mistakes[index].cost);
            button.primary = index == shown_;
        }
        form().add(rows.row(static_cast<int>(index), kRows, gap(screen)), button);
    }
    form().add(rows.row(kRows - 1, kRows, gap(screen)),
               ui::Button{tr("Watch the solver"), ui::Action::Review, [this] { watch_solver(); },
                          review_.has_value()});

    if (review_ && mistakes.empty() && form().focus() == 0U) form().set_focus(kRows - 1);

    legend_box_ = body.cut_bottom(screen.px(ui::kRowHeight), gap(screen));
    layout_ = fruit_grid(game_, body, screen);
}

void ReviewPage::draw_chart(ui::Painter& painter, const ui::Screen& screen, const Review& review) const {
    constexpr std::size_t kMostBars = 60;
    const std::size_t stride = review.best_scores.size() / kMostBars + 1;
    std::vector<int> scores;
    for (std::size_t move = 0; move < review.best_scores.size(); move += stride)
        scores.push_back(review.best_scores[move]);

    ui::draw_card(painter, screen, chart_card_);
    ui::Rect chart = chart_card_.inset(screen.px(ui::kCardSides), screen.px(ui::kCardEnds));
    painter.text(tr("Best score found, move by move"), chart.cut_top(screen.px(20), screen.px(ui::kGap)),
                 {screen.px(ui::kSmallText), screen.palette().muted});
    ui::draw_bar_chart(painter, screen, chart, scores, static_cast<int>(scores.size()),
                       game_.moves().size() / stride);
}

void ReviewPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    const ui::TextStyle note{screen.px(ui::kNoteText), screen.palette().text, ui::Align::Centre};
    BoardMarks marks;
    if (!review_) {
        ui::draw_note(painter, screen, chart_card_, tr("Looking at each move…"), note);
    } else if (shown_ < review_->mistakes.size()) {
        marks.group = find_group(game_.board(), game_.undone_moves().front());
        marks.advice = find_group(game_.board(), review_->mistakes[shown_].better);
        ui::draw_note(painter, screen, legend_box_,
                      tr("You took the outlined group. The starred one was better."), note);
    } else {
        ui::draw_note(painter, screen, legend_box_, tr("The coach found no better move."), note);
    }
    if (review_) draw_chart(painter, screen, *review_);
    view_.draw(painter, screen, layout_, game_, marks);
}

}  // namespace fruitdrop
