#include "games/fruitdrop/view/hints/hint_card.hpp"

#include <fmt/format.h>

#include "games/fruitdrop/explain/payoff_words.hpp"
#include "games/fruitdrop/view/board/arrow.hpp"
#include "shell/art/goal_card.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {
namespace {

/// Returns the goal whose picture stands for what the figure counts.
Goal picture_for(const Payoff& payoff) {
    using Type = Payoff::Type;
    if (payoff.kind != kEmpty)
        return {payoff.type == Type::Lowers ? Goal::Type::Drop : Goal::Type::Harvest, payoff.kind};
    switch (payoff.type) {
        case Type::BringsHome:
        case Type::Lowers: return {Goal::Type::Rescue};
        case Type::Smashes: return {Goal::Type::Smash};
        case Type::Thaws: return {Goal::Type::Thaw};
        case Type::Scores: return {Goal::Type::Score};
        default: return {Goal::Type::Clear};
    }
}

struct HintCardArt {
    ui::Painter& painter;
    const ui::Viewport& viewport;
    const AppContext& context;
    const Hint& hint;

    void draw_figure(ui::Rect box) const {
        const ui::Palette& palette = viewport.palette();
        const Payoff& payoff = hint.payoff;
        const int caption = box.h * (payoff.moves.size() > 1 ? 42 : 30) / 100;
        ui::draw_paragraph(painter, box.cut_bottom(caption), caption_of(payoff),
                           {viewport.px(12, 16), palette.muted, ui::Align::Centre});
        const ui::Rect picture = box.cut_left(std::min(box.h, box.w * 28 / 100), box.w / 40);
        payoff.type == Payoff::Type::Pods
            ? draw_piece(painter, context.theme(), rule_of(Piece::Pod).name, picture)
            : draw_goal_picture(painter, context.assets, context.theme(), picture, picture_for(payoff));
        const std::string before = std::to_string(payoff.before);
        const std::string after = std::to_string(payoff.after);
        // A digit is at most two thirds as wide as the text's size, and the arrow is as wide as two digits.
        const int places = static_cast<int>(before.size() + after.size()) + 2;
        const int digit = std::min(box.w / places, std::min(box.h * 3 / 4, viewport.px(38)) * 2 / 3);
        box = box.at_most({digit * places, box.h});
        const int size = digit * 3 / 2;
        painter.text(before, box.cut_left(digit * static_cast<int>(before.size())),
                     {size, palette.muted, ui::Align::Centre});
        painter.text(after, box.cut_right(digit * static_cast<int>(after.size())),
                     {size, palette.text, ui::Align::Centre});
        const ui::Point reach{box.w * 36 / 100, 0};
        draw_arrow(painter, box.centre() - reach, box.centre() + reach,
                   {std::max(2, digit / 4), palette.text, palette.card});
    }

    void draw_plan(ui::Rect box) const {
        const ui::Palette& palette = viewport.palette();
        painter.rounded(box, viewport.px(6, 12), ui::mix(palette.card, palette.track, 0.6));
        box = box.inset(viewport.px(3, 8), viewport.px(2, 4));
        draw_goal_picture(painter, context.assets, context.theme(),
                          box.cut_left(std::min(box.h, viewport.px(18, 34)), viewport.px(3, 6)),
                          hint.plan->picture);
        ui::draw_paragraph(painter, box, hint.plan->words,
                           {viewport.px(12, 16), palette.text, ui::Align::Centre});
    }

    [[nodiscard]] bool has_route() const {
        constexpr std::size_t kLongestRoute = 6;
        return hint.payoff.route.size() > 1 && hint.payoff.route.size() <= kLongestRoute &&
               !viewport.is_tall();
    }

    /// Draws what each move takes, under its number.
    void draw_route(ui::Rect box) const {
        const int count = static_cast<int>(hint.payoff.route.size());
        box = box.at_most({count * box.h * 3 / 4, box.h});
        for (int index = 0; const Kind kind : hint.payoff.route) {
            ui::Rect step = box.column(index++, count, viewport.px(2, 4));
            ui::draw_line(painter, step.cut_top(viewport.px(14, 18)), std::to_string(index),
                          viewport.px(12, 15), viewport.palette().muted);
            kind == kEmpty ? draw_piece(painter, context.theme(), rule_of(Piece::Pod).name, step)
                           : draw_goal_picture(painter, context.assets, context.theme(), step,
                                               {Goal::Type::Harvest, kind});
        }
    }

    /// The figure is above the words in a column, and beside them in a strip.
    void draw(ui::Rect area) const {
        const int gap = viewport.px(4, 10);
        const int margin = viewport.px(7, 14);
        const bool is_strip = viewport.is_tall();
        const int figure = hint.payoff.moves.size() > 1 ? viewport.px(58, 100) : viewport.px(48, 80);
        const int plan = hint.plan ? viewport.px(40, 72) : 0;
        const int needed = figure + viewport.px(76, 112) + plan + 2 * (gap + margin);
        const int route = has_route() && needed + viewport.px(36, 56) <= area.h ? viewport.px(36, 56) : 0;
        const ui::Rect card = area.at_most({area.w, needed + route});
        ui::draw_card(painter, viewport, card);
        ui::Rect box = card.inset(margin, is_strip ? gap : margin);
        draw_figure(is_strip ? box.cut_left(box.w * 38 / 100, gap).at_most({card.w, figure})
                             : box.cut_top(std::min(figure, box.h * 2 / 5), gap));
        if (hint.plan) draw_plan(box.cut_bottom(std::min(plan, box.h * 2 / 5), gap / 2));
        if (route > 0) draw_route(box.cut_bottom(route - gap / 2, gap / 2));
        ui::draw_paragraph(painter, box, hint.sentence,
                           {viewport.px(15, 20), viewport.palette().text, ui::Align::Centre});
    }
};

}  // namespace

Card hint_card(const Hint& hint, const AppContext& context) {
    const std::string words = fmt::format("{} ({}: {}) {}", hint.sentence, caption_of(hint.payoff),
                                          tr("from {} to {}", hint.payoff.before, hint.payoff.after),
                                          hint.plan ? hint.plan->words : "");
    return {words, Tone::Highlight,
            [hint, &context](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area) {
                HintCardArt{painter, viewport, context, hint}.draw(area);
            }};
}

}  // namespace fruitdrop
