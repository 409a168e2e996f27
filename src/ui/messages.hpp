// Short messages that fade in, stay about three seconds and fade out.
#pragma once

#include <deque>
#include <string>

#include "ui/tween.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

class Painter;

/// Neither area may hide a board.
struct MessageAreas {
    Rect usual;
    /// A message that is too long for the usual area goes here, and does not shrink until it is unreadable.
    Rect overflow;
    /// Other text at the top of an area. A message hides it whole, so that no half of a word shows.
    Rect text{};
};

class Messages {
public:
    struct Message {
        std::string text;
        Time start;
        Time fade;
        Time end;
    };

    /// With a `fade` of zero it appears and goes in one frame.
    void add(std::string text, Time now, Time fade);

    /// Takes those from before `now` off the screen. They stay among the recent ones.
    void dismiss(Time now);

    /// Newest first.
    [[nodiscard]] const std::deque<Message>& recent() const { return messages_; }

    /// Stacks as many of the newest messages as fit.
    void draw(Painter& painter, const Viewport& viewport, const MessageAreas& areas, Time now) const;
    [[nodiscard]] Time next_change(Time now) const;

private:
    std::deque<Message> messages_;
};

}  // namespace fruitdrop::ui
