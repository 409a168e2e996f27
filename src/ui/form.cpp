#include "ui/form.hpp"

#include <algorithm>
#include <limits>

#include "ui/double_click.hpp"

namespace fruitdrop::ui {
namespace {

bool is_enabled(const Control& control) {
    const auto* button = std::get_if<Button>(&control.widget);
    return button == nullptr || button->enabled;
}

std::optional<Action> shortcut_of(const Control& control) {
    const auto* button = std::get_if<Button>(&control.widget);
    return button != nullptr ? button->shortcut : std::nullopt;
}

/// Steps a Choice or a Slider. Returns false for a button, which has no value.
bool step_value(const Control& control, int step) {
    if (const auto* choice = std::get_if<Choice>(&control.widget)) {
        const int count = static_cast<int>(choice->options.size());
        choice->choose((choice->chosen + step + count) % count);
    } else if (const auto* slider = std::get_if<Slider>(&control.widget)) {
        slider->set(std::clamp(slider->value + step * slider->stride, slider->least, slider->most));
    }
    return !std::holds_alternative<Button>(control.widget);
}

void drag(const Slider& slider, Rect track, int x) {
    const double share = std::clamp(1.0 * (x - track.x) / std::max(1, track.w), 0.0, 1.0);
    slider.set(slider.least + nearest(share * (slider.most - slider.least) / slider.stride) * slider.stride);
}

/// Returns how far `to` lies from `from` in `direction`, or nullopt if it does not lie that way.
std::optional<int> distance_toward(Rect from, Rect to, Point direction) {
    const int gap_x = std::max(to.x - from.right(), from.x - to.right());
    const int gap_y = std::max(to.y - from.bottom(), from.y - to.bottom());
    const Point offset = to.centre() - from.centre();
    const int ahead = direction.x != 0 ? gap_x : gap_y;
    const int aside = direction.x != 0 ? gap_y : gap_x;
    if (ahead < 0 || offset.x * direction.x + offset.y * direction.y <= 0) return std::nullopt;
    constexpr int kCostOfStraying = 4;
    return ahead + kCostOfStraying * std::max(0, aside);
}

}  // namespace

void activate(const Control& control, int step) {
    if (is_enabled(control) && !step_value(control, step)) std::get<Button>(control.widget).press();
}

bool Form::handle(const Input& input, const Viewport& viewport) {
    if (controls_.empty()) return false;
    if (focus_) focus_ = std::min(*focus_, controls_.size() - 1);
    if (pressed_ >= controls_.size()) pressed_.reset();
    if (const auto* pointer = std::get_if<Pointer>(&input)) return handle_pointer(*pointer, viewport);
    const auto* command = std::get_if<Command>(&input);
    if (command == nullptr) return false;
    const std::optional<std::size_t> focused = focus_;
    const bool handled = handle_command(command->action);
    // Someone who moves the focus needs to see the controls as they are.
    if (focus_ && focus_ != focused) forget_pointer();
    return handled;
}

bool Form::handle_command(Action action) {
    if (action == Action::NextControl || action == Action::PreviousControl) {
        focus_next(action == Action::NextControl ? 1 : -1);
        return true;
    }
    if (focus_ && action == Action::Accept) {
        activate(controls_[*focus_]);
        return true;
    }
    if (const auto direction = direction_of(action)) {
        const bool stepped = focus_ && direction->x != 0 && step_value(controls_[*focus_], direction->x);
        if (!stepped) focus_toward(*direction);
        return true;
    }
    const auto shortcut = std::ranges::find(controls_, action, shortcut_of);
    if (shortcut != controls_.end()) activate(*shortcut);
    return shortcut != controls_.end();
}

bool Form::handle_pointer(const Pointer& pointer, const Viewport& viewport) {
    note_where_pointer_rests(pointer, viewport);
    std::optional<std::size_t> under = control_at(pointer.at);
    if (under && !is_enabled(as_pointed_at(*under))) under.reset();
    if (pointer.phase == Pointer::Phase::Press) {
        pressed_ = under;
        if (focus_ && under) focus_ = under;
    }
    if (!pressed_) return false;

    const Control control = as_pointed_at(*pressed_);
    const ValueParts parts = value_parts(control, viewport);
    const auto* slider = std::get_if<Slider>(&control.widget);
    if (pointer.phase == Pointer::Phase::Press) dragging_ = parts.value.contains(pointer.at);
    const bool released_on_it = pointer.phase == Pointer::Phase::Release && under == pressed_;
    if (pointer.phase == Pointer::Phase::Release) pressed_.reset();

    if (slider != nullptr && dragging_) {
        if (pointer.phase != Pointer::Phase::Leave) drag(*slider, parts.track, pointer.at.x);
    } else if (released_on_it && (slider == nullptr || !parts.label.contains(pointer.at))) {
        activate(control, parts.less.contains(pointer.at) ? -1 : 1);
    }
    return true;
}

void Form::note_where_pointer_rests(const Pointer& pointer, const Viewport& viewport) {
    const Point moved = pointer.at - rested_at_;
    if (!hover_ || std::max(std::abs(moved.x), std::abs(moved.y)) > viewport.px(kPointerSlack)) {
        const std::optional<std::size_t> under = control_at(pointer.at);
        const Button* button =
            under && !pointer.touch ? std::get_if<Button>(&controls_[*under].widget) : nullptr;
        rested_on_ = button != nullptr && button->shortcut ? std::optional(*button) : std::nullopt;
        rested_at_ = pointer.at;
    }
    hover_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
}

/// A control never turns into another under a resting pointer. The control that was there stays, and is
/// disabled if the screen no longer has it.
Control Form::as_pointed_at(std::size_t index) const {
    const Rect rect = controls_[index].rect;
    if (!rested_on_ || !rect.contains(rested_at_)) return controls_[index];
    const auto same = std::ranges::find(controls_, rested_on_->shortcut, shortcut_of);
    if (same != controls_.end()) return {rect, same->widget};
    return {rect, Button{.id = rested_on_->id,
                         .label = rested_on_->label,
                         .shortcut = rested_on_->shortcut,
                         .enabled = false,
                         .symbol = rested_on_->symbol}};
}

bool Form::is_aimed_at(const std::string& id) const {
    const auto is_it = [&](std::optional<std::size_t> index) {
        return index && *index < controls_.size() && controls_[*index].id() == id;
    };
    return is_it(focus_) || (hover_ && is_it(control_at(*hover_)));
}

void Form::focus_on_primary() {
    const auto primary = std::ranges::find_if(controls_, [](const Control& control) {
        const auto* button = std::get_if<Button>(&control.widget);
        return button != nullptr && button->primary && button->enabled;
    });
    if (primary == controls_.end()) return focus_next(1);
    focus_ = static_cast<std::size_t>(primary - controls_.begin());
}

void Form::focus_next(int step) {
    const std::size_t count = controls_.size();
    std::size_t index = focus_.value_or(step > 0 ? count - 1 : 0);
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (step > 0 ? index + 1 : index + count - 1) % count;
        if (!is_enabled(controls_[index])) continue;
        focus_ = index;
        return;
    }
}

void Form::focus_toward(Point direction) {
    if (!focus_) return focus_next(1);
    const Rect from = controls_[*focus_].rect;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        const auto distance = distance_toward(from, controls_[index].rect, direction);
        if (!is_enabled(controls_[index]) || !distance || *distance >= least) continue;
        least = *distance;
        focus_ = index;
    }
}

std::optional<std::size_t> Form::control_at(Point point) const {
    // A later control is drawn over an earlier one.
    for (std::size_t index = controls_.size(); index-- > 0;) {
        if (controls_[index].rect.contains(point)) return index;
    }
    return std::nullopt;
}

void Form::forget_pointer() {
    hover_.reset();
    rested_on_.reset();
    pressed_.reset();
}

void Form::draw(Painter& painter, const Viewport& viewport) const {
    const std::size_t hovered = (hover_ ? control_at(*hover_) : std::nullopt).value_or(controls_.size());
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        draw_control(painter, viewport, index == hovered ? as_pointed_at(index) : controls_[index],
                     {.hovered = index == hovered, .focused = index == focus_, .pressed = index == pressed_});
    }
}

}  // namespace fruitdrop::ui
