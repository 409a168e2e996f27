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

/// Draws a control on a darker lip, onto which it sinks when pressed. Returns the control's face.
Rect draw_ground(Painter& painter, const Viewport& viewport, Rect rect, Color color, bool sunk) {
    const int lip = viewport.px(kTinyGap);
    if (!sunk) painter.rounded(rect, viewport.px(kControlRadius), mix(color, kBlack, 0.28));
    const Rect face{rect.x, rect.y + (sunk ? lip : 0), rect.w, rect.h - lip};
    painter.rounded(face, viewport.px(kControlRadius), color);
    return face;
}

void draw_widget(Painter& painter, const Viewport& viewport, Rect rect, const Button& button,
                 ControlState state) {
    const Palette& palette = viewport.palette();
    Color ground = ground_color(palette, state);
    Color ink = palette.text;
    Color key_ink = palette.muted;
    if (!button.enabled) {
        ground = palette.control_disabled;
        ink = key_ink = palette.text_disabled;
    } else if (button.primary) {
        ground = state.pressed ? mix(palette.accent, kBlack, 0.12)
                               : mix(palette.accent, kWhite, state.hovered ? 0.35 : 0);
        ink = key_ink = palette.on_accent;
    }
    const std::string& text = button.symbol.empty() ? button.label : button.symbol;
    Rect face = draw_ground(painter, viewport, rect, ground, state.pressed);
    if (button.sign) return button.sign(painter, viewport, face, ink);
    if (face.w < viewport.px(kNarrowButtonUnits) && (!button.shortcut || button.hides_key_if_narrow)) {
        const Color aside_ink = button.primary ? ink : palette.highlight;
        if (!button.detail.empty())
            painter.text(button.detail, face.cut_bottom(face.h * 9 / 20),
                         {viewport.px(kAsideText), aside_ink, Align::Centre});
        painter.text(text, face.inset(viewport.px(kTinyGap), 0),
                     {viewport.px(kLabelText), ink, Align::Centre});
        return;
    }
    const std::string aside = button.shortcut ? key_label(*button.shortcut) : button.detail;
    face = face.inset(std::min(viewport.px(kControlSides), face.w / 12), 0);
    const Rect key = painter.text(aside, Rect(face).cut_right(face.w * 2 / 3),
                                  {viewport.px(kAsideText), key_ink, Align::Right});
    face.cut_right(key.w, viewport.px(5));
    painter.text(text, face, {viewport.px(kLabelText), ink});
}

void draw_ring(Painter& painter, const Viewport& viewport, Rect rect, int radius, Color color) {
    const int reach = viewport.px(3, 4);
    painter.outline(rect.inset(-reach), radius + reach, viewport.px(2, 2.6), color);
}

void draw_face(Painter& painter, const Viewport& viewport, Rect rect, const Button& button,
               ControlState state) {
    const Palette& palette = viewport.palette();

    // A round button stands on a picture, and its highlight ring is drawn behind its face.
    if (button.is_round && (state.hovered || state.focused))
        painter.pill(rect.inset(-viewport.px(5, 7)), state.hovered ? palette.accent : kWhite);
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
    const ValueParts parts =
        cut_parts(draw_ground(painter, viewport, rect, ground_color(palette, state), false), label, viewport);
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
    const double share = 1.0 * (slider.value - slider.least) / std::max(1, slider.most - slider.least);
    draw_bar(painter, parts.track, share, palette.control_pressed, palette.highlight);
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
    if (button != nullptr && button->face) return draw_face(painter, viewport, control.rect, *button, state);
    std::visit([&](const auto& widget) { draw_widget(painter, viewport, control.rect, widget, state); },
               control.widget);
    if (state.focused)
        draw_ring(painter, viewport, control.rect, viewport.px(kControlRadius), viewport.palette().text);
}

void draw_card(Painter& painter, const Viewport& viewport, Rect rect) {
    painter.rounded(rect, viewport.px(kCardRadius), viewport.palette().card);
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
