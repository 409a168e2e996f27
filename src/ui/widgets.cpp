#include "ui/widgets.hpp"

#include "ui/painter.hpp"

namespace fruitdrop::ui {
namespace {

/// A button as narrow as this stacks its detail under its label.
constexpr int kNarrowButtonUnits = 130;
constexpr Length kControlRadius{11, 15};
constexpr Length kControlSides{10, 17};
constexpr Length kAsideText{14, 14};

Color ground_color(const Palette& palette, ControlState state) {
    if (state.pressed) return palette.control_pressed;
    return state.hovered ? palette.control_hover : palette.control;
}

void draw_rimmed(Painter& painter, Rect rect, int radius, int rim, Color color, Color rim_color) {
    painter.rounded(rect.inset(1), radius, color);
    painter.outline(rect, radius, rim, rim_color);
}

/// Draws a control on a darker lip, onto which it sinks when pressed. Returns the control's face.
Rect draw_ground(Painter& painter, const Viewport& viewport, Rect rect, int radius, Color color, Color rim,
                 bool sunk) {
    const int lip = viewport.px(kTinyGap);
    if (!sunk) painter.rounded({rect.x, rect.y + lip, rect.w, rect.h - lip}, radius, rim);
    const Rect face{rect.x, rect.y + (sunk ? lip : 0), rect.w, rect.h - lip};
    draw_rimmed(painter, face, radius, viewport.px(1.5, 2), color, rim);
    return face;
}

/// Draws the name of a control's key on a tag that straddles its upper edge, so that the label need not move.
void draw_key(Painter& painter, const Viewport& viewport, Rect control, Action key) {
    const std::string name = key_label(key);
    const int size = viewport.px(11, 13);
    const int height = painter.measure_text(name, size).h;
    const int width = std::max(height, painter.measure_text(name, size).w + viewport.px(8));
    const Rect tag{control.right() - width - std::min(viewport.px(8), control.w / 12),
                   std::max(0, control.y - height * 2 / 3), width, height};
    painter.rounded(tag, height / 3, viewport.palette().muted);
    painter.text(name, tag, {size, viewport.palette().card, Align::Centre});
}

int radius_of(const Viewport& viewport, Rect rect, const Button& button) {
    return button.is_round ? rect.h / 2 : viewport.px(kControlRadius);
}

bool looks_primary(const Button& button) {
    return button.primary || button.is_chosen;
}

void draw_label(Painter& painter, const Viewport& viewport, Rect face, const Button& button, Color ink) {
    const TextStyle aside{viewport.px(kAsideText),
                          looks_primary(button) || !button.enabled ? ink : viewport.palette().highlight,
                          Align::Centre};
    const bool is_narrow = face.w < viewport.px(kNarrowButtonUnits);
    face =
        face.inset(is_narrow ? viewport.px(kTinyGap) : std::min(viewport.px(kControlSides), face.w / 16), 0);
    TextStyle style{viewport.px(button.is_round ? kHeadingText : kLabelText), ink, Align::Centre};
    if (!button.detail.empty() && is_narrow) {
        painter.text(button.detail, face.cut_bottom(face.h * 9 / 20), aside);
    } else if (!button.detail.empty()) {
        const Rect taken = painter.text(button.detail, Rect(face).cut_right(face.w * 2 / 3),
                                        {aside.size, aside.color, Align::Right});
        face.cut_right(taken.w, viewport.px(5));
        style.align = Align::Left;
    }
    painter.text(button.symbol.empty() ? button.label : button.symbol, face, style);
}

void draw_widget(Painter& painter, const Viewport& viewport, Rect rect, const Button& button,
                 ControlState state) {
    const Palette& palette = viewport.palette();
    Color ground = ground_color(palette, state);
    Color rim = palette.rim;
    Color ink = palette.text;
    if (!button.enabled) {
        ground = palette.control_disabled;
        rim = mix(ground, rim, 0.45);
        ink = palette.text_disabled;
    } else if (looks_primary(button)) {
        ground = state.pressed ? mix(palette.primary, kBlack, 0.12)
                               : mix(palette.primary, kWhite, state.hovered ? 0.3 : 0);
        rim = mix(palette.primary, kBlack, 0.45);
        ink = palette.on_accent;
    }
    const Rect face =
        draw_ground(painter, viewport, rect, radius_of(viewport, rect, button), ground, rim, state.pressed);
    button.sign ? button.sign(painter, viewport, face, ink)
                : draw_label(painter, viewport, face, button, ink);
}

void draw_ring(Painter& painter, const Viewport& viewport, Rect rect, int radius, Color color) {
    const int reach = viewport.px(3, 4);
    // The light line outside the ring keeps it in sight on a painting of any colour.
    painter.outline(rect.inset(-reach - 1), radius + reach + 1, reach + 1, kWhite);
    painter.outline(rect.inset(-reach), radius + reach, viewport.px(2, 3), color);
}

void draw_face(Painter& painter, const Viewport& viewport, Rect rect, const Button& button,
               ControlState state) {
    const Palette& palette = viewport.palette();

    if (!button.is_round) {
        draw_card(painter, viewport, rect);
        if (state.hovered || state.focused)
            draw_ring(painter, viewport, rect, viewport.px(kCardRadius),
                      state.hovered ? palette.gold : palette.text);
    }
    button.face(painter, viewport, rect);
}

ValueParts cut_parts(Rect control, const std::string& label, const Viewport& viewport) {
    ValueParts parts;
    if (!label.empty()) {
        control.cut_left(viewport.px(kControlSides));
        parts.label = control.cut_left(control.w * 2 / 5);
    }
    parts.less = control.cut_left(viewport.px(38));
    parts.more = control.cut_right(viewport.px(38));
    parts.value = control;
    control.cut_left(viewport.px(9));
    control.cut_right(viewport.px(48));
    parts.track = control.centred({control.w, viewport.px(kSmallGap)});
    return parts;
}

/// Draws what a Choice and a Slider share, and returns their parts.
ValueParts draw_stepper(Painter& painter, const Viewport& viewport, Rect rect, const std::string& label,
                        ControlState state) {
    const Palette& palette = viewport.palette();
    const ValueParts parts = cut_parts(draw_ground(painter, viewport, rect, viewport.px(kControlRadius),
                                                   ground_color(palette, state), palette.rim, false),
                                       label, viewport);
    painter.text(label, parts.label, {viewport.px(kLabelText), palette.muted});
    const TextStyle arrow{viewport.px(28), palette.highlight, Align::Centre};
    // The font's angle quotes sit low, as lower-case letters do.
    const Point raised{0, -viewport.px(2)};
    painter.text("‹", parts.less.moved(raised), arrow);
    painter.text("›", parts.more.moved(raised), arrow);
    return parts;
}

void draw_widget(Painter& painter, const Viewport& viewport, Rect rect, const Choice& choice,
                 ControlState state) {
    const ValueParts parts =
        draw_stepper(painter, viewport, rect, choice.hides_label ? "" : choice.label, state);
    painter.text(choice.options.at(static_cast<std::size_t>(choice.chosen)), parts.value,
                 {viewport.px(kLabelText), viewport.palette().text, Align::Centre});
}

void draw_widget(Painter& painter, const Viewport& viewport, Rect rect, const Slider& slider,
                 ControlState state) {
    if (slider.face) return slider.face(painter, viewport, rect);
    const Palette& palette = viewport.palette();
    ValueParts parts = draw_stepper(painter, viewport, rect, slider.hides_label ? "" : slider.label, state);
    const double share =
        std::clamp(1.0 * (slider.value - slider.least) / std::max(1, slider.most - slider.least), 0.0, 1.0);
    draw_bar(painter, parts.track, share, palette.track, palette.primary);
    painter.disc({parts.track.x + nearest(parts.track.w * share), parts.track.centre().y}, viewport.px(18),
                 palette.text);
    const Rect number = parts.value.cut_right(parts.value.right() - parts.track.right() - viewport.px(10));
    painter.text(std::to_string(slider.value), number, {viewport.px(kLabelText), palette.text, Align::Right});
}

}  // namespace

const std::string& Control::id() const {
    return std::visit([](const auto& each) -> const std::string& { return each.id; }, widget);
}

const std::string& Control::label() const {
    return std::visit([](const auto& each) -> const std::string& { return each.label; }, widget);
}

Rect slider_track(Rect control, const Viewport& viewport) {
    return control.inset(viewport.px(kCardSides), 0);
}

ValueParts value_parts(const Control& control, const Viewport& viewport) {
    const auto* slider = std::get_if<Slider>(&control.widget);
    const auto* choice = std::get_if<Choice>(&control.widget);
    if (slider != nullptr && slider->face)
        return {.value = control.rect, .track = slider_track(control.rect, viewport)};
    const bool hides_label =
        (slider != nullptr && slider->hides_label) || (choice != nullptr && choice->hides_label);
    return cut_parts(control.rect, hides_label ? "" : control.label(), viewport);
}

void draw_control(Painter& painter, const Viewport& viewport, const Control& control, ControlState state) {
    const auto* button = std::get_if<Button>(&control.widget);
    if (button != nullptr && button->face) {
        draw_face(painter, viewport, control.rect, *button, state);
    } else {
        if (state.focused)
            draw_ring(
                painter, viewport, control.rect,
                button != nullptr ? radius_of(viewport, control.rect, *button) : viewport.px(kControlRadius),
                viewport.palette().text);
        std::visit([&](const auto& widget) { draw_widget(painter, viewport, control.rect, widget, state); },
                   control.widget);
    }
    if (button != nullptr && button->shortcut && (state.hovered || viewport.shows_keys()))
        draw_key(painter, viewport, control.rect, *button->shortcut);
}

void draw_card(Painter& painter, const Viewport& viewport, Rect rect) {
    draw_rimmed(painter, rect, std::min({viewport.px(kCardRadius), rect.w / 2, rect.h / 2}),
                viewport.px(kRim), viewport.palette().card, viewport.palette().rim);
}

void draw_board_ground(Painter& painter, const Viewport& viewport, Rect rect) {
    draw_card(painter, viewport.for_board(), rect);
}

void draw_sheet(Painter& painter, const Viewport& viewport, Rect rect) {
    draw_rimmed(painter, rect, viewport.px(18, 32), viewport.px(2, 4), viewport.palette().sheet,
                viewport.palette().rim);
}

Rect draw_line(Painter& painter, Rect box, const std::string& text, int size, Color color) {
    return painter.text(text, box, {std::min(size, (box.h - 1) * 4 / 5), color, Align::Centre});
}

void draw_paragraph(Painter& painter, Rect box, const std::string& text, const TextStyle& style) {
    if (text.empty()) return;
    const int height = painter.measure_paragraph(text, {box.w, box.h}, style).h;
    painter.paragraph(text, box.moved({0, (box.h - height) / 2}), style);
}

void draw_note(Painter& painter, const Viewport& viewport, Rect card, const std::string& text,
               const TextStyle& style) {
    draw_card(painter, viewport, card);
    draw_paragraph(painter, card.inset(viewport.px(kControlSides), viewport.px(4)), text, style);
}

void draw_bar(Painter& painter, Rect track, double share, Color empty, Color filled) {
    painter.pill(track, empty);
    if (share > 0)
        painter.pill(track.cut_left(std::max(track.h, nearest(track.w * std::min(share, 1.0)))), filled);
}

}  // namespace fruitdrop::ui
