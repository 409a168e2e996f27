#include "games/mahjong/view/mahjong_view.hpp"

#include "shell/art/overlays.hpp"

namespace fruitdrop::mahjong {
namespace {

/// Tiles that match have the same name.
std::string face_name(Face face) {
    constexpr int kSuitSize = 9;
    constexpr std::array kSuits{translatable("{} of dots"), translatable("{} of bamboo"),
                                translatable("{} of characters")};
    if (face >= kFirstFlower) return face < kFirstSeason ? tr("a flower") : tr("a season");
    if (face < kFirstClassic) return tr("picture {}", face);
    const int suit = (face - kFirstClassic) / kSuitSize;
    const int rank = (face - kFirstClassic) % kSuitSize;
    if (suit < std::ssize(kSuits)) return tr(kSuits.begin()[suit], rank + 1);
    return rank < kFamily ? tr("wind {}", rank + 1) : tr("dragon {}", rank + 1 - kFamily);
}

}  // namespace

MahjongView::MahjongView(GameScreen& screen)
    : BoardView(screen), advisor_(screen.advisor_as<MahjongAdvisor>()) {
    count_pairs();
}

void MahjongView::begin(Gesture gesture, Tile tile) {
    gestures_[{gesture, tile}] = {context_.now, animate(length_of(gesture))};
}

void MahjongView::show(const Change& change) {
    const Rules::Move* move = game().move_of(change);
    const std::optional<Pair> pair = move != nullptr ? *move : std::nullopt;
    hinted_.reset();
    gestures_.clear();
    selected_.reset();
    leaving_.reset();
    if (change.type == Change::Type::Moved && pair) {
        leaving_ = pair;
        leaving_span_ = {context_.now, animate(ui::Time(380))};
        context_.sound(pop_sound(2 + position().faces[leaving_->first] % 5U));
    } else if (change.type == Change::Type::Undone && pair) {
        for (Tile tile = 0; tile < position().faces.size(); ++tile) {
            if (position().left[tile] && !shown_[tile]) begin(Gesture::Arrive, tile);
        }
    } else {
        if (change.type == Change::Type::Moved) context_.sound("deal");
        for (Tile tile = 0; tile < position().faces.size(); ++tile) begin(Gesture::Arrive, tile);
        aim_.reset();
    }
    count_pairs();
}

void MahjongView::count_pairs() {
    shown_ = position().left;
    pairs_ = available_pairs(position());
    if (game().status() == Status::Stuck) shuffle_ = shuffle(position()).prospect;
}

void MahjongView::update() {
    if (mouse_) return aim_at(pile_.tile_at(*mouse_, position().left, selected_));
    if (!aim_ || position().is_free(*aim_)) return;
    // The cursor's tile has gone, or has been covered again.
    const std::vector<Tile> free = position().layout->free_tiles(position().left);
    aim_at(free.empty() ? std::nullopt : std::optional(pile_.tile_toward(*aim_, {1, 0}, free)));
}

void MahjongView::show_hint() {
    const Way& way = advisor_.way().value();
    hinted_ = way.prospect == Prospect::Winnable ? way.pairs.front() : pairs_.front();
    if (way.prospect == Prospect::Unwinnable)
        context_.say(tr("No way wins from here. Rewind, or play on to a shuffle."));
    // The cursor goes to the hinted pair, so that pressing Space twice plays it.
    mouse_.reset();
    selected_.reset();
    aim_at(hinted_->first);
}

/// The tiles are on no grid, so the grid that is returned serves only to place the confetti.
GridLayout MahjongView::place_in(ui::Rect area, const ui::Viewport& viewport) const {
    GridLayout grid({16, 16}, area, viewport);
    grid.set_card(area);
    return grid;
}

void MahjongView::lay_out(const ui::Viewport& viewport) {
    pile_ = PileLayout(*position().layout, grid().card(), viewport);
}

/// Rewind takes the place of whichever tool is of no use.
void MahjongView::add_buttons(Panel& panel) {
    const auto go_back = [this] {
        const std::size_t before = position().left.count();
        screen_.change_game(&Session::rewind, advisor_.last_winnable().value());
        context_.say(tr_count("{} pair is back", "{} pairs are back",
                              static_cast<int>(position().left.count() - before) / 2));
    };
    const ui::Button rewind =
        screen_.rewind_button([this] { return advisor_.last_winnable().has_value(); }, go_back);
    panel.tools.push_back(screen_.hint_button());
    panel.menu.push_back(rewind);
    if (game().status() != Status::Stuck) return;
    panel.offers = {{.id = "shuffle",
                     .label = tr("Shuffle"),
                     .shortcut = kShuffleKey,
                     .press = [this] { screen_.play(Rules::write_move(std::nullopt)); },
                     .enabled = shuffle_ == Prospect::Winnable,
                     .primary = true},
                    rewind};
}

void MahjongView::aim_at(std::optional<Tile> tile) {
    if (tile && !position().is_free(*tile)) tile.reset();
    if (std::exchange(aim_, tile) != tile && tile) begin(Gesture::Point, *tile);
}

void MahjongView::pick(Tile tile) {
    const std::optional<Tile> other = std::exchange(selected_, std::nullopt);
    if (!other) {
        selected_ = tile;
        begin(Gesture::Select, tile);
        context_.sound("select");
        if (hinted_ && hinted_->first == tile && !mouse_) aim_at(hinted_->second);
    } else if (*other == tile) {
        begin(Gesture::Deselect, tile);
        context_.sound("land");
    } else if (!screen_.play(Rules::write_move(Pair{*other, tile}))) {
        // The player has most likely moved on to another pair, of which this is the first tile.
        selected_ = tile;
        begin(Gesture::Select, tile);
        begin(Gesture::Mismatch, *other);
        begin(Gesture::Mismatch, tile);
        context_.sound("lone");
    }
}

bool MahjongView::handle_command(const ui::Command& command) {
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

void MahjongView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    aim_at(pile_.tile_at(pointer.at, position().left, selected_));
    mouse_ = pointer.at;
    if (aim_ && pointer.phase == ui::Pointer::Phase::Press) pick(*aim_);
    if (pointer.touch) mouse_ = ui::Point{-1, -1};
}

void MahjongView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    TileLooks looks;
    for (const auto& [what, span] : gestures_) {
        const auto [gesture, tile] = what;
        const double share = ui::progress(context_.now, span.start, span.length);
        const bool lasts =
            (gesture == Gesture::Point && tile == aim_) || (gesture == Gesture::Select && tile == selected_);
        if (lasts || (gesture > Gesture::Select && share < 1))
            add_gesture(looks[tile], gesture, share, pile_.depth());
    }
    draw_pile(painter, viewport, context_, pile_, position(), preference("dim") == "on", looks);

    const auto face_of = [&](Tile tile) { return pile_.face_of(tile).moved(looks[tile].offset); };
    // The table looks the same on either background, and so does its cursor.
    if (aim_ && !mouse_ && screen_.board_has_focus())
        draw_cursor(painter, ui::kDarkPalette, face_of(*aim_), mark_line(viewport, pile_.tile_size().w));
    if (hinted_) {
        for (const Tile tile : {hinted_->first, hinted_->second})
            draw_advice(painter, viewport, face_of(tile), context_.assets);
    }
    if (leaving_) draw_leaving_pair(painter, *leaving_);
}

/// The two tiles of a matched pair fly together, meet side by side, and fade.
void MahjongView::draw_leaving_pair(ui::Painter& painter, const Pair& pair) {
    const double share = ui::progress(context_.now, leaving_span_.start, leaving_span_.length);
    if (share >= 1) return;
    const auto [left_tile, right_tile] =
        std::ranges::minmax({pair.first, pair.second}, {}, [&](Tile tile) { return pile_.face_of(tile).x; });
    const ui::Rect left = pile_.face_of(left_tile);
    const ui::Rect right = pile_.face_of(right_tile);
    const double way = ui::ease_in_out(std::min(1.0, 1.5 * share));
    const ui::Point half{ui::nearest((right.x - left.x - left.w) * way / 2),
                         ui::nearest((right.y - left.y) * way / 2)};
    const TileLook look{.tint = ui::faded(ui::kWhite, std::min(1.0, 3 * (1 - share))), .zoom = share};
    draw_tile(painter, context_, right.moved(ui::Point{} - half), pile_.depth(), position().faces[right_tile],
              look);
    draw_tile(painter, context_, left.moved(half), pile_.depth(), position().faces[left_tile], look);
}

void MahjongView::draw_pair_counts(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const {
    card.h = std::min(card.h, viewport.px(200));
    const ui::Rect inner = open_card(painter, viewport, card);
    const ui::Palette& palette = viewport.palette();
    const auto draw_count = [&](int column, const std::string& caption, std::size_t count, ui::Color color) {
        const int spacing = viewport.px(ui::kGap);
        ui::Rect box = viewport.is_tall() ? inner.column(column, 2, spacing) : inner.row(column, 2, spacing);
        box = box.at_most({box.w, viewport.px(76)});
        ui::draw_line(painter, box.cut_top(viewport.px(ui::kCaptionLine)), caption,
                      viewport.px(ui::kCaptionText), palette.muted);
        ui::draw_line(painter, box, std::to_string(count), viewport.px(42), color);
    };
    draw_count(0, tr("PAIRS LEFT"), position().left.count() / 2, palette.text);
    draw_count(1, tr("PAIRS FREE"), pairs_.size(), pairs_.empty() ? palette.warning : palette.text);
}

std::string MahjongView::why_stuck() const {
    if (game().status() != Status::Stuck) return "";
    switch (shuffle_) {
        case Prospect::Winnable:
            return tr(
                "No pair is free. Take moves back, or shuffle the tiles into an order that can be won.");
        case Prospect::Unwinnable:
            return tr("No pair is free, and no shuffle of this shape can be won. Undo to go on.");
        default: return tr("No pair is free, and no shuffle was found that can be won. Undo to go on.");
    }
}

void MahjongView::add_figures(ScoreCard& card) const {
    const auto left = static_cast<int>(position().left.count());
    card.share = 1 - left / static_cast<double>(position().faces.size());
    card.count = {tr("TILES LEFT"), left};
    card.status = tr_count("{} tile left", "{} tiles left", left);
    const std::optional<Way>& way = advisor_.way();
    if (!way || game().is_over() || !session_.has_asked_for_help()) return;
    if (way->prospect == Prospect::Unwinnable) card.note = tr("Cannot be won");
    if (way->prospect != Prospect::Winnable) return;
    card.note = tr("Can be won");
    card.note_tone = Tone::Good;
}

Panel MahjongView::panel() {
    Panel panel = BoardView::panel();
    add_buttons(panel);
    panel.note = {why_stuck()};
    if (game().is_untouched() && panel.note.words.empty())
        panel.note = {tr("Match two like tiles. Each must be uncovered, with its left or right side open.")};
    panel.details = {.words = fmt::format("{}: {}, {}: {}", tr("PAIRS LEFT"), position().left.count() / 2,
                                          tr("PAIRS FREE"), pairs_.size()),
                     .picture = std::bind_front(&MahjongView::draw_pair_counts, this)};
    add_figures(panel.score);
    return panel;
}

std::optional<Ending> MahjongView::ending() const {
    std::optional<Ending> ending = BoardView::ending();
    if (!ending) return ending;
    const auto shuffles = static_cast<int>(std::ranges::count(game().moves(), Rules::Move{}));
    ending->heading = tr("Cleared!");
    ending->stars = stars_for_count((shuffles > 0 ? 1 : 0) + (session_.info().used_hint ? 1 : 0), 0, 1);
    ending->rows.push_back({tr("Shuffles"), std::to_string(shuffles)});
    ending->evidence = Group{};
    return ending;
}

std::string MahjongView::cursor_words() const {
    if (!aim_) return "";
    const auto has_tile = [&](const Pair& pair) { return pair.first == *aim_ || pair.second == *aim_; };
    const std::string words =
        face_name(position().faces[*aim_]) + ", " +
        (std::ranges::any_of(pairs_, has_tile) ? tr("has a free partner") : tr("has no free partner"));
    return aim_ == selected_ ? words + ", " + tr("selected") : words;
}

}  // namespace fruitdrop::mahjong
