#include "games/fruitdrop/view/popping/ending_card.hpp"

#include <algorithm>
#include <cmath>

#include "base/join.hpp"
#include "shell/art/icons.hpp"
#include "shell/art/panel.hpp"
#include "shell/art/tile_art.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Time kBeforeCard{200};
constexpr ui::Time kBetweenStars{330};
constexpr ui::Time kStarFall{180};
constexpr ui::Time kCountUp = kMostStars * kBetweenStars;

constexpr ui::Length kHeadingRow{32, 46};
constexpr ui::Length kStarsRow{76, 124};
constexpr ui::Length kScoreRow{58, 86};
constexpr ui::Length kLineRow{26, 34};
constexpr ui::Length kGroupRow{34, 48};
constexpr ui::Length kAdviceRow{60, 72};
constexpr ui::Length kEndingMargin{12, 26};

int height_of(const Ending& ending, const ui::Viewport& viewport) {
    const auto row = [&](bool is_there, ui::Length height) { return is_there ? viewport.px(height) : 0; };
    return 2 * viewport.px(kEndingMargin) + viewport.px(kHeadingRow) +
           row(ending.stars.has_value(), kStarsRow) + viewport.px(kScoreRow) +
           row(!ending.lead.empty(), kLineRow) + viewport.px(kGroupRow) +
           row(!ending.news.empty(), kLineRow) + row(!ending.advice.empty(), kAdviceRow);
}

}  // namespace

ui::Rect with_room_for_ending(ui::Rect board, ui::Rect area, const ui::Viewport& viewport) {
    return board.joined(area.at_most({viewport.px(380, 540), viewport.px(350, 500)}));
}

ui::Time EndingCard::landing_of(int star) const {
    return start_ + context_.paced(star * kBetweenStars);
}

void EndingCard::start(ui::Time settled, int stars, bool triumph) {
    start_ = std::max(settled, context_.now) + context_.paced(kBeforeCard);
    end_ = start_ + context_.paced(kCountUp + kStarFall);
    const char* last_sound = triumph ? "cleared" : "over";
    if (stars == 0 || (triumph && context_.settings().reduced_motion))
        return static_cast<void>(context_.sounds_to_come.emplace(start_, last_sound));
    // With reduced motion the stars land together, and only the last star's sound is played.
    for (int star = context_.settings().reduced_motion ? stars : 1; star <= stars; ++star)
        context_.sounds_to_come.emplace(landing_of(star), fmt::format("star{}", star));
    if (triumph) context_.sounds_to_come.emplace(landing_of(stars + 1), last_sound);
}

void EndingCard::skip() {
    start_ = -std::chrono::hours(1);
    end_ = ui::Time(0);
    is_aside_ = false;
}

bool EndingCard::has_been_seen() const {
    constexpr ui::Time kGlance{500};
    return context_.now >= start_ + kGlance;
}

void EndingCard::draw_big_stars(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                                const Ending& ending) const {
    constexpr double kSteps = 4;
    const int side = box.h * 3 / 4;
    for (int number = 1; number <= kMostStars; ++number) {
        // The middle star is larger, and stands higher.
        const int size = number == 2 ? box.h * 19 / 20 : side;
        const ui::Point centre =
            box.centre() + ui::Point{(number - 2) * side * 6 / 5, number == 2 ? 0 : box.h / 9};
        const ui::Time landing = landing_of(number);
        const ui::Time fall = context_.paced(kStarFall);
        const Star star = star_among(stars_won(*ending.stars, ending.assisted), number);
        if (star == Star::NotWon || context_.now < landing)
            draw_result_star(painter, viewport.palette(), context_.assets, ui::around(centre, {size, size}),
                             Star::NotWon);
        if (star == Star::NotWon || context_.now < landing - fall) continue;

        // Sprites are rasterised at their exact size, so a star shrinks into its place in a few steps.
        const double to_fall =
            std::ceil((1 - ui::progress(context_.now, landing - fall, fall)) * kSteps) / kSteps;
        const int grown = ui::nearest(size * (1 + 0.7 * to_fall));
        if (const double glow = 1 - ui::progress(context_.now, landing, fall); to_fall == 0 && glow > 0)
            draw_icon(painter, context_.assets, "burst", ui::around(centre, {size * 3 / 2, size * 3 / 2}),
                      ui::faded(viewport.palette().gold, glow));
        draw_result_star(painter, viewport.palette(), context_.assets, ui::around(centre, {grown, grown}),
                         star);
    }
}

void EndingCard::draw_score(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                            const Ending& ending) const {
    const ui::Palette& palette = viewport.palette();
    const double counted = ui::progress(context_.now, start_, context_.paced(kCountUp));
    const int side_room = box.w * 2 / 7;
    const ui::Rect figure =
        painter.text(std::to_string(ui::nearest(ending.score * ui::ease_out(counted))),
                     box.inset(side_room, 0), {box.h * 4 / 5, palette.text, ui::Align::Centre});
    if (counted < 1) return;
    const int spacing = viewport.px(8, 14);
    if (ending.has_crown)
        draw_icon(painter, context_.assets, "crown",
                  {figure.x - spacing - box.h * 2 / 3, box.y, box.h * 2 / 3, box.h}, palette.gold);
    if (!is_new_best_) return;
    const ui::Rect ribbon = ui::Rect{figure.right() + spacing, box.y, side_room - spacing, box.h}.at_most(
        {side_room, viewport.px(kLineRow)});
    painter.pill(ribbon, palette.accent);
    painter.text(tr("New best"), ribbon.inset(viewport.px(ui::kGap), 0),
                 {viewport.px(ui::kBodyText), palette.on_accent, ui::Align::Centre});
}

void EndingCard::draw_lead(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                           const Ending& ending) const {
    const int icon = ending.lead_kind != kEmpty || ending.lead_piece != Piece::None ? box.h : 0;
    box.cut_right(icon);
    const ui::Rect words = painter.text(
        ending.lead, box, {viewport.px(ui::kLabelText), viewport.palette().highlight, ui::Align::Centre});
    const ui::Rect place{words.right() + icon / 6, box.y, icon * 5 / 6, icon};
    if (ending.lead_kind != kEmpty) draw_fruit_icon(painter, context_.theme(), ending.lead_kind, place);
    if (ending.lead_piece != Piece::None)
        draw_piece(painter, context_.theme(), rule_of(ending.lead_piece).name, place);
}

Card EndingCard::card_on(ui::Rect board) const {
    if (!ending_) return {};
    std::vector lines{ending_->heading, std::to_string(ending_->score),
                      ending_->lead,    ending_->left_over,
                      ending_->news,    ending_->advice};
    std::erase(lines, "");
    return {.words = join(lines, "\n"),
            .picture = [this, board](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect room) {
                draw(painter, viewport, room, board);
            }};
}

void EndingCard::draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect room,
                      ui::Rect board) const {
    const Ending& ending = *ending_;
    if (context_.now < start_ || is_aside_) return;
    const ui::Palette& palette = viewport.palette();
    ui::Rect card = room.at_most({viewport.px(364, 520), height_of(ending, viewport)});
    if (const ui::Rect on_board = board.centred({card.w, card.h}); board.contains(on_board)) {
        // The card is placed high, so that it does not hide the fruit left at the bottom.
        card = on_board.moved({0, (board.y - on_board.y) / 2});
    }
    painter.rounded(card, viewport.px(ui::kCardRadius), ui::mix(palette.card, palette.control, 0.35));
    painter.outline(card, viewport.px(ui::kCardRadius), viewport.px(2),
                    is_new_best_ ? palette.gold : palette.track);

    ui::Rect box = card.inset(viewport.px(14, 34), viewport.px(kEndingMargin));
    painter.text(ending.heading, box.cut_top(viewport.px(kHeadingRow)),
                 {viewport.px(23, 30), palette.text, ui::Align::Centre});
    if (ending.stars) draw_big_stars(painter, viewport, box.cut_top(viewport.px(kStarsRow)), ending);
    draw_score(painter, viewport, box.cut_top(viewport.px(kScoreRow)), ending);
    if (!ending.lead.empty()) draw_lead(painter, viewport, box.cut_top(viewport.px(kLineRow)), ending);

    const int size = viewport.px(ui::kBodyText);
    ui::Rect group = box.cut_top(viewport.px(kGroupRow));
    if (ending.largest.kind != kEmpty)
        draw_fruit_icon(painter, context_.theme(), ending.largest.kind,
                        group.cut_left(group.h * 3 / 4, viewport.px(ui::kGap)));
    draw_both_ends(painter, group, tr("Biggest group {}", ending.largest.size), {size, palette.text},
                   ending.left_over, {size, palette.muted});
    if (!ending.news.empty())
        painter.text(ending.news, box.cut_top(viewport.px(kLineRow)),
                     {size, ending.is_good_news ? palette.good : palette.warning, ui::Align::Centre});
    if (ending.advice.empty()) return;
    box.cut_top(viewport.px(ui::kTinyGap));
    painter.fill(box.cut_top(viewport.px(ui::kHairline), viewport.px(ui::kTinyGap)), palette.track);
    ui::draw_paragraph(painter, box, ending.advice,
                       {viewport.px(ui::kNoteText), palette.muted, ui::Align::Centre});
}

}  // namespace fruitdrop
