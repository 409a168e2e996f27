#include "games/fruitdrop/view/replay_page.hpp"

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

/// Long enough to see a move settle, and then which group is next.
constexpr ui::Time kBetweenMoves{900};

}  // namespace

ReplayPage::ReplayPage(AppContext& context, FruitGame game, store::AttemptInfo info)
    : Page(context, tr("Replay"), {1040, 680}),
      game_(std::move(game)),
      info_(std::move(info)),
      length_(static_cast<int>(game_.moves().size())),
      view_(context) {
    play_or_pause();
}

void ReplayPage::play_or_pause() {
    const bool was_playing = is_playing();
    seek(!was_playing && game_.undone_moves().empty() ? 0 : static_cast<int>(game_.moves().size()));
    if (!was_playing) next_step_ = context().now + kBetweenMoves;
}

void ReplayPage::step(Change::Type way) {
    const std::size_t before = game_.move_count();
    next_step_ = ui::kNever;
    game_.seek(way == Change::Type::Moved ? before + 1 : before - 1);
    if (game_.move_count() != before) view_.show({way}, game_);
}

void ReplayPage::seek(int move) {
    next_step_ = ui::kNever;
    game_.seek(static_cast<std::size_t>(move));
    view_.settle();
}

ui::Time ReplayPage::next_change() const {
    return std::min(next_step_, view_.next_change());
}

void ReplayPage::update() {
    if (context().now < next_step_) return;
    step(Change::Type::Moved);
    if (game_.undone_count() > 0)
        next_step_ = context().now + kBetweenMoves * 100 / context().settings().speed_percent;
    context().needs_layout = true;
}

void ReplayPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    using ui::Action;
    const auto try_again = [this] { context().screens.game().act(&Session::try_again, game_, info_); };
    const int height = screen.px(40, 52);
    const ui::Rect buttons = body.cut_bottom(height, gap(screen));
    const auto column = [&](int index) { return buttons.column(index, 4, gap(screen)); };
    form().add(column(1), ui::Button{.label = is_playing() ? tr("Pause") : tr("Play"),
                                     .shortcut = Action::Pause,
                                     .press = [this] { play_or_pause(); },
                                     .primary = true});
    form().add(column(2), ui::Button{tr("Step on"), Action::Redo, [this] { step(Change::Type::Moved); },
                                     !game_.undone_moves().empty()});
    form().add(column(3), ui::Button{tr("Try again"), Action::Restart, try_again});
    form().add(column(0), ui::Button{tr("Step back"), Action::Undo, [this] { step(Change::Type::Undone); },
                                     !game_.moves().empty()});

    ui::Rect scrubber = body.cut_bottom(height, gap(screen));
    score_card_ = scrubber.cut_right(column(3).w, gap(screen));
    form().add(scrubber, ui::Slider{"", static_cast<int>(game_.moves().size()), 0, length_,
                                    [this](int move) { seek(move); }});
    layout_ = fruit_grid(game_, body, screen);
}

void ReplayPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    const auto to_come = game_.undone_moves();
    view_.draw(painter, screen, layout_, game_,
               {.group = to_come.empty() ? Group{} : find_group(game_.board(), to_come.front())});
    ui::draw_note(painter, screen, score_card_, tr("Score {}", game_.outcome().score),
                  {screen.px(ui::kLeadText), screen.palette().text, ui::Align::Centre});
}

}  // namespace fruitdrop
