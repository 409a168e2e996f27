// Short messages that fade in, stay about three seconds and fade out.
#pragma once

#include <deque>
#include <string>

#include "ui/tween.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

class Painter;

/// Says where messages may go. Neither area may hide a title, a level's goals or a board in play.
struct MessageAreas {
    Rect usual;
    /// A message that is too long for the usual area goes here, so that it need not shrink past reading.
    Rect overflow;
    /// Marks other text at the top of an area. A message hides all of it, so that no half word shows.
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

    /// Shows a message. With a `fade` of zero, it appears and goes without fading.
    void add(std::string text, Time now, Time fade);

    /// Takes the messages from before `now` off the screen. They stay among the recent ones.
    void dismiss(Time now);

    /// Returns the latest messages, newest first.
    [[nodiscard]] const std::deque<Message>& recent() const { return messages_; }

    /// Stacks as many of the newest messages as fit.
    void draw(Painter& painter, const Viewport& viewport, const MessageAreas& areas, Time now) const;
    [[nodiscard]] Time next_change(Time now) const;

private:
    std::deque<Message> messages_;
};

}  // namespace fruitdrop::ui
