// The controls of one screen, with the one focus model that every screen shares.
// A screen lists its controls afresh whenever something has changed, so they never show stale state.
#pragma once

#include <optional>
#include <vector>

#include "ui/widgets.hpp"

namespace fruitdrop::ui {

/// Presses a button, or steps a value. A button that is disabled does nothing.
void activate(const Control& control, int step = 1);

class Form {
public:
    /// Removes the controls, but keeps the focus and any press, which are indexes into the list.
    void clear() { controls_.clear(); }
    void add(Rect rect, Widget widget) { controls_.push_back({rect, std::move(widget)}); }

    /// Returns whether the input was for a control.
    bool handle(const Input& input, const Viewport& viewport);
    void draw(Painter& painter, const Viewport& viewport) const;

    [[nodiscard]] std::optional<std::size_t> focus() const { return focus_; }
    void set_focus(std::optional<std::size_t> index) { focus_ = index; }
    void focus_on_primary();
    /// Whether the control with this id has the focus or lies under the pointer.
    [[nodiscard]] bool is_aimed_at(const std::string& id) const;
    [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
    [[nodiscard]] std::size_t size() const { return controls_.size(); }

    /// Call this when the screen is covered, since the form will then not see the pointer leave.
    void forget_pointer();

private:
    bool handle_command(Action action);
    bool handle_pointer(const Pointer& pointer, const Viewport& viewport);
    void focus_next(int step);
    void focus_toward(Point direction);
    [[nodiscard]] std::optional<std::size_t> control_at(Point point) const;
    void note_where_pointer_rests(const Pointer& pointer, const Viewport& viewport);
    [[nodiscard]] Control as_pointed_at(std::size_t index) const;

    std::vector<Control> controls_;
    std::optional<std::size_t> focus_;
    std::optional<std::size_t> pressed_;
    std::optional<Point> hover_;
    /// The button that the pointer came to rest on stays in its place until the pointer moves.
    std::optional<Button> rested_on_;
    Point rested_at_;
    bool dragging_ = false;
};

}  // namespace fruitdrop::ui
