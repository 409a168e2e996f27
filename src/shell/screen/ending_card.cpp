#include "shell/screen/ending_card.hpp"

#include <algorithm>
#include <cmath>

#include "shell/art/goal_card.hpp"
#include "shell/art/panel.hpp"
#include "shell/art/score_format.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Time kBeforeCard{200};
constexpr ui::Time kBetweenStars{300};
constexpr ui::Time kStarFall{180};

/// The height of each part of the card, which is 0 for a part that the ending lacks.
struct EndingParts {
    int stars;
    int heading;
    int result;
    int lead;
    int rows;
    int news;
    int advice;
    int reward;

    [[nodiscard]] int total() const {
        return stars + heading + result + lead + rows + news + advice + reward;
    }
};

EndingParts parts_of(const Ending& ending, const ui::Viewport& viewport) {
    const auto part = [&](bool is_there, ui::Length height) { return is_there ? viewport.px(height) : 0; };
    return {
        .stars = part(ending.stars.has_value(), ending.result ? ui::Length{66, 104} : ui::Length{84, 140}),
        .heading = viewport.px(32, 48),
        .result = part(ending.result.has_value(), {46, 62}),
        .lead = part(!ending.lead.empty(), ending.lead_goal ? ui::Length{44, 52} : ui::Length{24, 30}),
        .rows = static_cast<int>(ending.rows.size()) * viewport.px(22, 28),
        .news = part(!ending.news.empty(), {24, 28}),
        .advice = part(!ending.advice.empty(), {58, 54}),
        .reward = part(ending.reward.has_value(), {40, 54})};
}

void draw_reward(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                 const Ending::Reward& reward) {
    const ui::Palette& palette = viewport.palette();
    box.cut_top(box.h / 10);
    reward.picture(painter, viewport, box.cut_left(box.h, viewport.px(ui::kGap)));
    ui::draw_line(painter, box.cut_top(box.h / 2), reward.words, viewport.px(ui::kSmallText), palette.muted);
    ui::draw_bar(painter, box.centred({box.w, box.h / 2}), reward.share, palette.track, palette.primary);
}

}  // namespace

ui::Time EndingCard::landing_of(int star) const {
    return start_ + context_.paced(star * kBetweenStars);
}

ui::Time EndingCard::start(const Ending& ending, ui::Time settled, bool triumph) {
    const int stars = ending.stars.value_or(0);
    start_ = std::max(settled, context_.now) + context_.paced(kBeforeCard);
    told_at_ = landing_of(stars > 0 ? stars + 1 : 0);
    end_ = landing_of(kMostStars + 1) + context_.paced(kStarFall);
    auto& sounds = context_.sounds_to_come;
    if (stars == 0 || (triumph && context_.settings().reduced_motion)) {
        sounds.emplace(start_, triumph ? "cleared" : "over");
        return start_;
    }
    // With reduced motion the stars land together, and only the last star's sound is played.
    for (int star = context_.settings().reduced_motion ? stars : 1; star <= stars; ++star)
        sounds.emplace(landing_of(star), fmt::format("star{}", star));
    if (triumph) sounds.emplace(told_at_, ending.has_crown ? "crown" : "cleared");
    return landing_of(stars);
}

void EndingCard::skip() {
    start_ = told_at_ = -std::chrono::hours(1);
    end_ = ui::Time(0);
}

int EndingCard::height_of(const Ending& ending, const ui::Viewport& viewport) {
    return parts_of(ending, viewport).total();
}

void EndingCard::draw_big_stars(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                                const Ending& ending) const {
    constexpr double kSteps = 4;
    box = box.at_most({box.w, box.w * 3 / 8});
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
    if (ending.has_crown && context_.now >= told_at_)
        draw_icon(painter, context_.assets, "gold-crown",
                  ui::around({box.centre().x, box.y + box.h / 20}, {side * 2 / 3, side * 2 / 3}), ui::kWhite);
}

void EndingCard::draw_result(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                             const Ending& ending) const {
    const ui::Palette& palette = viewport.palette();
    const double counted = ui::progress(context_.now, start_, context_.paced(kMostStars * kBetweenStars));
    const int shown = ui::nearest(*ending.result * ui::ease_out(counted));
    const int side_room = box.w * 2 / 7;
    const ui::Rect figure = ui::draw_line(painter, box.inset(side_room, 0),
                                          figure_text(ending.measure, shown), box.h, palette.text);
    if (counted < 1 || !ending.is_new_best) return;
    const int spacing = viewport.px(4, 14);
    const ui::Rect ribbon = ui::Rect{figure.right() + spacing, box.y, side_room - spacing, box.h}.at_most(
        {side_room, viewport.px(26, 34)});
    painter.pill(ribbon, palette.accent);
    ui::draw_line(painter, ribbon.inset(viewport.px(4, 8), 0), tr("New best"), viewport.px(ui::kBodyText),
                  palette.on_accent);
}

void EndingCard::draw_lead(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                           const Ending& ending) const {
    const int size = viewport.px(ui::kBodyText);
    const ui::Color ink = viewport.palette().highlight;
    if (!ending.lead_goal) return static_cast<void>(ui::draw_line(painter, box, ending.lead, size, ink));
    const int spacing = viewport.px(ui::kGap);
    box = box.at_most({painter.measure_text(ending.lead, size).w + box.h + 2 * spacing, box.h});
    draw_goal_picture(painter, context_.assets, context_.theme(),
                      box.cut_left(box.h, spacing).inset(box.h / 10), *ending.lead_goal);
    ui::draw_paragraph(painter, box, ending.lead, {size, ink});
}

void EndingCard::draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, ui::Rect words,
                      const Ending& ending) const {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, card);
    const EndingParts parts = parts_of(ending, viewport);
    const auto cut = [&words, room = std::min(words.h, parts.total()), &parts](int height) {
        return words.cut_top(height * room / parts.total());
    };

    // The stars are drawn last, since they are larger than their row while they fall.
    const ui::Rect stars = cut(parts.stars);
    const ui::Rect heading = cut(parts.heading);
    if (ending.result) draw_result(painter, viewport, cut(parts.result), ending);
    if (context_.now >= told_at_) {
        ui::draw_line(painter, heading, ending.heading, viewport.px(24, 36), palette.text);
        if (!ending.lead.empty()) draw_lead(painter, viewport, cut(parts.lead), ending);
        const ui::Rect rows = cut(parts.rows);
        const int count = static_cast<int>(ending.rows.size());
        for (int index = 0; const FigureRow& row : ending.rows) {
            const ui::Rect line = rows.row(index++, count).at_most({viewport.px(380), rows.h});
            const ui::TextStyle style{std::min(viewport.px(ui::kNoteText), line.h * 3 / 4), palette.muted};
            draw_both_ends(painter, line, row.label, style, row.figure, style);
        }
        ui::draw_line(painter, cut(parts.news), ending.news, viewport.px(ui::kBodyText),
                      ending.is_good_news ? palette.good : palette.warning);
        ui::draw_paragraph(painter, cut(parts.advice), ending.advice,
                           {viewport.px(ui::kNoteText), palette.muted, ui::Align::Centre});
        if (ending.reward) draw_reward(painter, viewport, cut(parts.reward), *ending.reward);
    }
    if (ending.stars) draw_big_stars(painter, viewport, stars, ending);
}

}  // namespace fruitdrop
