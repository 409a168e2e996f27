// Short messages that fade in, stay about three seconds and fade out.
#pragma once

#include <deque>
#include <string>

#include "ui/screen.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

class Painter;

class Messages {
public:
    struct Message {
        std::string text;
        Time start;
        Time fade;
        Time end;
        bool important;
    };

    /// With a `fade` of zero it appears and goes in one frame.
    void add(std::string text, Time now, Time fade, bool important = false);

    /// Newest first.
    [[nodiscard]] const std::deque<Message>& recent() const { return messages_; }

    /// Stacks the newest messages that fit in `area`, or across the window if one is important or too long
    /// for it.
    void draw(Painter& painter, const Screen& screen, Rect area, Time now) const;
    [[nodiscard]] Time next_change(Time now) const;

private:
    std::deque<Message> messages_;
};

}  // namespace fruitdrop::ui
