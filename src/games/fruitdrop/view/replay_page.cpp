#include "games/fruitdrop/view/replay_page.hpp"

#include "base/translate.hpp"

namespace fruitdrop::app {
namespace {

/// Long enough to see a move settle, and then which group is next.
constexpr ui::Time kBetweenMoves{900};

}  // namespace

ReplayPage::ReplayPage(Shell& shell, Game game, store::Circumstances how)
    : Page(shell, tr("Replay"), {1040, 680}),
      game_(std::move(game)),
      how_(std::move(how)),
      length_(static_cast<int>(game_.moves().size())),
      view_(shell) {
    play_or_pause();
}

void ReplayPage::play_or_pause() {
    const bool was_playing = is_playing();
    seek(!was_playing && game_.undone_moves().empty() ? 0 : static_cast<int>(game_.moves().size()));
    if (!was_playing) next_step_ = shell().now + kBetweenMoves;
}

void ReplayPage::step_forward() {
    next_step_ = ui::kNever;
    if (auto move = game_.redo()) view_.show({Change::Type::Moved, std::move(*move)}, game_);
}

void ReplayPage::step_back() {
    next_step_ = ui::kNever;
    if (auto move = game_.undo()) view_.show({Change::Type::Undone, std::move(*move)}, game_);
}

void ReplayPage::seek(int move) {
    next_step_ = ui::kNever;
    game_.seek(static_cast<std::size_t>(move));
    view_.settle();
}

ui::Time ReplayPage::next_change() const {
    return std::min(next_step_, view_.next_change());
}

void ReplayPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    if (shell().now >= next_step_) {
        step_forward();
        if (!game_.undone_moves().empty())
            next_step_ = shell().now + kBetweenMoves * 100 / shell().settings().speed_percent;
    }
    using ui::Action;
    const auto try_again = [this] {
        shell().scenes.pop_all();
        shell().session().open(game_.restarted(), how_);
    };
    const int height = screen.px(40, 52);
    const ui::Rect buttons = body.cut_bottom(height, gap(screen));
    const auto column = [&](int index) { return buttons.column(index, 4, gap(screen)); };
    form().add(column(1), ui::Button{is_playing() ? tr("Pause") : tr("Play"), Action::Pause,
                                     [this] { play_or_pause(); }, true, true});
    form().add(column(2), ui::Button{tr("Step on"), Action::Redo, [this] { step_forward(); },
                                     !game_.undone_moves().empty()});
    form().add(column(3), ui::Button{tr("Try again"), Action::Restart, try_again});
    form().add(column(0),
               ui::Button{tr("Step back"), Action::Undo, [this] { step_back(); }, !game_.moves().empty()});

    ui::Rect scrubber = body.cut_bottom(height, gap(screen));
    score_card_ = scrubber.cut_right(column(3).w, gap(screen));
    form().add(scrubber, ui::Slider{"", static_cast<int>(game_.moves().size()), 0, length_,
                                    [this](int move) { seek(move); }});
    layout_ = BoardLayout(game_, body, screen);
}

void ReplayPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    const auto to_come = game_.undone_moves();
    view_.draw(painter, screen, layout_, game_,
               {.group = to_come.empty() ? Group{} : find_group(game_.board(), to_come.front())});
    ui::draw_note(painter, screen, score_card_, tr("Score {}", game_.outcome().score),
                  {screen.px(18, 22), screen.palette().text, ui::Align::Centre});
}

}  // namespace fruitdrop::app
