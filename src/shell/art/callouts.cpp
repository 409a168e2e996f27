#include "shell/art/callouts.hpp"

#include <array>

#include "shell/art/pop_size.hpp"

namespace fruitdrop {
namespace {

/// The sizes are in units, and the life is in beats.
struct CalloutLook {
    int word_size = 0;
    int points_size = 0;
    ui::Color top;
    ui::Color bottom;
    double life = 0;
};

constexpr std::array<CalloutLook, kHighestPopGrade + 1> kCalloutLooks{{
    {0, 36, {}, {}, 2.2},
    {68, 42, ui::rgb(0xf4ffb0), ui::rgb(0x62d83a), 2.8},
    {84, 50, ui::rgb(0xffe3f1), ui::rgb(0xff5fa2), 3.2},
    {96, 64, ui::rgb(0xfffbc2), ui::rgb(0xffa216), 3.9},
}};

/// Text springs up past its size, settles, and at last shrinks away. Each size is rendered afresh, so there
/// are only a few.
double spring_at(double age) {
    constexpr std::array kArrival{0.5, 0.8, 1.12, 1.12, 0.94};
    constexpr std::array kDeparture{0.3, 0.5, 0.8, 0.94};
    constexpr double kStep = 0.03;
    const auto since_start = static_cast<std::size_t>(age / kStep);
    const auto until_end = static_cast<std::size_t>((1 - age) / kStep);
    if (since_start < kArrival.size()) return kArrival.at(since_start);
    return until_end < kDeparture.size() ? kDeparture.at(until_end) : 1;
}

}  // namespace

void Callouts::add(Cell at, int grade, int points, const Cue& cue) {
    // Two words at once could not be read.
    if (grade > 0) std::erase_if(callouts_, [](const Callout& earlier) { return earlier.grade > 0; });
    if (grade == 0 && points == 0) return;
    const ui::Time life = cue.beats(kCalloutLooks.at(static_cast<std::size_t>(grade)).life);
    if (life > ui::Time(0)) callouts_.push_back({middle_of(at), grade, points, cue.start, life});
}

void Callouts::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                    ui::Time now) {
    std::erase_if(callouts_, [&](const Callout& callout) { return now >= callout.start + callout.life; });
    for (const Callout& callout : callouts_) {
        if (now >= callout.start)
            draw_one(painter, viewport, layout, callout, ui::progress(now, callout.start, callout.life));
    }
}

void Callouts::draw_one(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                        const Callout& callout, double age) {
    const CalloutLook& look = kCalloutLooks.at(static_cast<std::size_t>(callout.grade));
    // The text is as large as a board of this width can carry, and a very small board lends it more room.
    const ui::Rect room = layout.card()
                              .joined(layout.card().centred({viewport.px(340), viewport.px(200)}))
                              .within(viewport.area());
    const double share = std::clamp(1.0 * room.w / viewport.px(700), 0.55, 1.0);
    const int word_size = viewport.px(look.word_size * share);
    const int points_size =
        std::max(viewport.px(look.points_size * std::sqrt(share)), stage_of(layout, viewport).unit * 3 / 5);
    const int rise = viewport.px(44);

    // A word stands over the middle of the board, at the height of the click.
    ui::Point centre = layout.point_at(callout.at.x, callout.at.y);
    if (callout.grade > 0) centre.x = room.centre().x;
    ui::Rect lines = ui::around(centre, {1, rise + (word_size + points_size) * 5 / 4}).pushed_into(room);
    lines.cut_top(ui::nearest(rise * (1 - ui::ease_out(age))));
    const auto draw_line = [&](const std::string& text, int size, ui::Color top, ui::Color bottom) {
        const ui::Point middle{centre.x, lines.cut_top(size * 6 / 5).centre().y};
        painter.lettering(text, middle, room, {std::max(6, ui::nearest(size * spring_at(age))), top, bottom});
    };
    if (callout.grade > 0) draw_line(pop_word(callout.grade), word_size, look.top, look.bottom);
    if (callout.points != 0)
        draw_line("+" + std::to_string(callout.points), points_size, ui::kWhite, ui::rgb(0xffefb8));
}

ui::Time Callouts::end() const {
    ui::Time last{0};
    for (const Callout& callout : callouts_) last = std::max(last, callout.start + callout.life);
    return last;
}

}  // namespace fruitdrop
