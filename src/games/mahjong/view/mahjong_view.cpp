#include "games/mahjong/view/mahjong_view.hpp"

#include <set>

#include "games/mahjong/solver.hpp"
#include "games/mahjong/view/entry.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop::app {

using mahjong::Pair;
using mahjong::Prospect;

MahjongScene::MahjongScene(Shell& shell)
    : PuzzleScene(shell, mahjong_entry(), 108), solver_(shell.thinker, wake_the_loop) {
    follow({});
}

void MahjongScene::begin(Gesture gesture, Tile tile) {
    gestures_[{gesture, tile}] = {shell_.now, animate(length_of(gesture))};
}

void MahjongScene::show(const Change& change) {
    gestures_.clear();
    selected_.reset();
    leaving_.reset();
    if (change.type == ChangeType::Moved && change.move) {
        leaving_ = change.move;
        leaving_span_ = {shell_.now, animate(ui::Time(380))};
        shell_.sound(pop_sound(2 + position().faces[leaving_->first] % 5U));
    } else if (change.type == ChangeType::Undone && change.move) {
        begin(Gesture::Arrive, change.move->first);
        begin(Gesture::Arrive, change.move->second);
    } else {
        if (change.type == ChangeType::Moved) shell_.sound("deal");
        for (Tile tile = 0; tile < position().faces.size(); ++tile) begin(Gesture::Arrive, tile);
        aim_.reset();
    }
    follow(change);
}

void MahjongScene::follow(const Change& change) {
    pairs_ = mahjong::available_pairs(position());
    if (game().standing() == Standing::Stuck) shuffle_ = mahjong::shuffle(position()).prospect;
    hint_wanted_ = false;
    hinted_.reset();
    solver_.forget();

    // A way to win still wins with any one of its pairs taken early.
    const auto is_played = [&](const Pair& pair) {
        return std::minmax(pair.first, pair.second) == std::minmax(change.move->first, change.move->second);
    };
    const bool took_pair = change.type == ChangeType::Moved && change.move;
    if (!way_ || !took_pair ||
        (way_->prospect != Prospect::Unwinnable && std::erase_if(way_->pairs, is_played) == 0))
        way_.reset();
}

void MahjongScene::update() {
    if (auto way = solver_.take()) way_ = std::move(way);
    if (!way_ && !solver_.is_busy() && !pairs_.empty() && shell_.settings().coach)
        solver_.ask([now = position()](const std::stop_token& stop) { return mahjong::solve(now, stop); });
    if (hint_wanted_ && way_) give_hint();
}

void MahjongScene::give_hint() {
    hint_wanted_ = false;
    hinted_ = way_->prospect == Prospect::Winnable ? way_->pairs.front() : pairs_.front();
    ledger().note_hint();
    if (way_->prospect == Prospect::Unwinnable)
        shell_.say(tr("No way wins from here. Undo, or play on to a shuffle."));
    shell_.sound("select");
    // So that Space, twice, plays it.
    mouse_.reset();
    selected_.reset();
    form_.set_focus(std::nullopt);
    aim_at(hinted_->first);
}

ui::Rect MahjongScene::well_in(ui::Rect area, const ui::Screen& screen) const {
    return PileLayout(*position().layout, area, screen).well();
}

void MahjongScene::arrange_board(const ui::Screen& screen) {
    pile_ = PileLayout(*position().layout, layout_.board, screen);
    if (mouse_) return aim_at(pile_.tile_at(*mouse_, position().left));
    if (!aim_ || position().is_free(*aim_)) return;
    // The cursor's tile has gone, or has been covered again.
    const std::vector<Tile> free = position().layout->free_tiles(position().left);
    aim_at(free.empty() ? std::nullopt : std::optional(pile_.tile_toward(*aim_, {1, 0}, free)));
}

std::array<ui::Button, 2> MahjongScene::tools() {
    const bool can_shuffle = game().standing() == Standing::Stuck && shuffle_ == Prospect::Winnable;
    return {hint_button([this] { hint_wanted_ = true; }),
            {tr("Shuffle"), ui::Action::Tool, [this] { session().play(std::nullopt); }, can_shuffle, true}};
}

void MahjongScene::aim_at(std::optional<Tile> tile) {
    if (tile && !position().is_free(*tile)) tile.reset();
    if (std::exchange(aim_, tile) != tile && tile) begin(Gesture::Point, *tile);
}

void MahjongScene::pick(Tile tile) {
    const std::optional<Tile> other = std::exchange(selected_, std::nullopt);
    if (!other) {
        selected_ = tile;
        begin(Gesture::Select, tile);
        shell_.sound("select");
        if (hinted_ && hinted_->first == tile && !mouse_) aim_at(hinted_->second);
    } else if (*other == tile) {
        begin(Gesture::Deselect, tile);
        shell_.sound("land");
    } else if (!session().play(Pair{*other, tile})) {
        begin(Gesture::Mismatch, *other);
        begin(Gesture::Mismatch, tile);
        shell_.sound("lone");
    }
}

bool MahjongScene::handle_board_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && aim_) {
        pick(*aim_);
        return true;
    }
    mouse_.reset();
    const std::vector<Tile> free = position().layout->free_tiles(position().left);
    aim_at(aim_ && direction ? pile_.tile_toward(*aim_, *direction, free) : free.front());
    return true;
}

void MahjongScene::handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    aim_at(pile_.tile_at(pointer.at, position().left));
    mouse_ = pointer.at;
    if (aim_ && pointer.phase == ui::Pointer::Phase::Press) pick(*aim_);
    if (pointer.touch) mouse_ = ui::Point{-1, -1};
}

void MahjongScene::draw_board(ui::Painter& painter, const ui::Screen& screen) {
    TileLooks looks;
    for (const auto& [what, span] : gestures_) {
        const auto [gesture, tile] = what;
        const double share = ui::progress(shell_.now, span.start, span.length);
        const bool lasts =
            (gesture == Gesture::Point && tile == aim_) || (gesture == Gesture::Select && tile == selected_);
        if (lasts || (gesture > Gesture::Select && share < 1))
            add_gesture(looks[tile], gesture, share, pile_.depth());
    }
    draw_pile(painter, screen, shell_, pile_, position(), preference("dim") == "on", looks);

    const auto face_of = [&](Tile tile) { return pile_.face_of(tile).moved(looks[tile].offset); };
    if (aim_ && !mouse_ && board_has_focus())
        draw_cursor(painter, screen.palette(), face_of(*aim_), mark_line(screen, pile_.tile_size().w));
    if (hinted_) {
        for (const Tile tile : {hinted_->first, hinted_->second})
            draw_advice(painter, screen, face_of(tile), shell_.assets);
    }
    if (leaving_) draw_leaving_pair(painter, *leaving_);
    if (is_over()) draw_banner(painter, screen, pile_.well(), tr("Cleared!"));
}

/// The two fly together, meet side by side, and fade.
void MahjongScene::draw_leaving_pair(ui::Painter& painter, const Pair& pair) {
    const double share = ui::progress(shell_.now, leaving_span_.start, leaving_span_.length);
    if (share >= 1) return;
    const auto [left, right] =
        std::ranges::minmax({pile_.face_of(pair.first), pile_.face_of(pair.second)}, {}, &ui::Rect::x);
    const double way = ui::ease_in_out(std::min(1.0, 1.5 * share));
    const ui::Point half{ui::nearest((right.x - left.x - left.w) * way / 2),
                         ui::nearest((right.y - left.y) * way / 2)};
    const TileLook look{.tint = ui::faded(ui::kWhite, std::min(1.0, 3 * (1 - share))), .zoom = share};
    draw_tile(painter, shell_, right.moved(ui::Point{} - half), pile_.depth(), position().faces[pair.first],
              look);
    draw_tile(painter, shell_, left.moved(half), pile_.depth(), position().faces[pair.first], look);
}

void MahjongScene::draw_details(ui::Painter& painter, const ui::Screen& screen) {
    ui::Rect inner = open_card(painter, screen, layout_.details);
    const ui::Palette& palette = screen.palette();
    painter.text(tr("PAIRS AVAILABLE"), inner.cut_top(screen.px(17, 20)), {screen.px(13, 15), palette.muted});
    painter.text(std::to_string(pairs_.size()), inner,
                 {std::min(screen.px(42), inner.h * 4 / 5), pairs_.empty() ? palette.warning : palette.text});
}

std::string MahjongScene::notice() const {
    if (game().standing() != Standing::Stuck) return "";
    switch (shuffle_) {
        case Prospect::Winnable:
            return tr("No pair is free. Undo, or shuffle the tiles into an order that can be won.");
        case Prospect::Unwinnable:
            return tr("No pair is free, and no shuffle of this shape can be won. Undo to go on.");
        default: return tr("No pair is free, and no shuffle was found that can be won. Undo to go on.");
    }
}

void MahjongScene::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    const auto left = static_cast<int>(position().left.count());
    card.share = 1 - left / static_cast<double>(position().faces.size());
    card.status = tr_count("{} tile left", "{} tiles left", left);
    if (!way_ || is_over() || !shell_.settings().coach) return;
    if (way_->prospect == Prospect::Unwinnable) card.note = tr("Cannot be won");
    if (way_->prospect != Prospect::Winnable) return;
    card.note = tr("Can be won");
    card.note_color = palette.good;
}

void MahjongScene::sum_up(Verdict& verdict, SummaryLine& line) const {
    const auto shuffles = static_cast<int>(std::ranges::count(game().moves(), mahjong::Puzzle::Move{}));
    verdict.stars = stars_for_count((shuffles > 0 ? 1 : 0) + (progress().how.used_hint ? 1 : 0), 0, 1);
    line = {tr("Shuffles"), std::to_string(shuffles)};
}

}  // namespace fruitdrop::app
