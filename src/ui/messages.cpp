#include "ui/messages.hpp"

#include "ui/painter.hpp"

namespace fruitdrop::ui {

void Messages::add(std::string text, Time now, Time fade) {
    constexpr std::size_t kKept = 8;
    constexpr Time kStay{3000};
    constexpr Time kReadingALetter{60};
    const Time stay = std::max(kStay, kReadingALetter * std::ssize(text));
    std::erase_if(messages_, [&](const Message& earlier) { return earlier.text == text; });
    messages_.push_front({std::move(text), now, fade, now + stay + 2 * fade});
    if (messages_.size() > kKept) messages_.pop_back();
}

void Messages::dismiss(Time now) {
    for (Message& message : messages_) {
        if (message.start < now) message.end = std::min(message.end, now);
    }
}

void Messages::draw(Painter& painter, const Viewport& viewport, const MessageAreas& areas, Time now) const {
    const Extent padding{viewport.px(kWideGap), viewport.px(kGap)};
    const int size = viewport.px(16);
    const auto is_too_long = [&](const Message& message) {
        const Extent unbounded{areas.usual.w - 2 * padding.w, viewport.area().h};
        return now < message.end &&
               painter.measure_paragraph(message.text, unbounded, {size}).h > areas.usual.h - 2 * padding.h;
    };
    Rect area = std::ranges::any_of(messages_, is_too_long) ? areas.overflow : areas.usual;
    const bool over_text = area.overlaps(areas.text);
    const Extent room{area.w - 2 * padding.w, area.h - 2 * padding.h};
    for (const Message& message : messages_) {
        if (now >= message.end) continue;
        const double opacity = progress(now, message.start, message.fade) -
                               progress(now, message.end - message.fade, message.fade);
        const TextStyle style{size, faded(viewport.palette().card, opacity), Align::Centre};
        const int line_width = painter.measure_text(message.text, style.size).w;
        const int height = painter.measure_paragraph(message.text, room, style).h + 2 * padding.h;
        if (height > area.h) return;

        const Rect strip =
            area.cut_top(over_text ? std::max(height, areas.text.h) : height, viewport.px(kSmallGap));
        painter.rounded(over_text ? strip : strip.at_most({line_width + 2 * padding.w, height}),
                        viewport.px(18), faded(viewport.palette().text, opacity));
        painter.paragraph(message.text,
                          {strip.x + padding.w, strip.y + (strip.h - height) / 2 + padding.h, room.w, room.h},
                          style);
        if (over_text) return;
    }
}

Time Messages::next_change(Time now) const {
    Time next = kNever;
    for (const Message& message : messages_) {
        if (now >= message.end) continue;
        next = std::min(next,
                        now < message.start + message.fade ? now : std::max(now, message.end - message.fade));
    }
    return next;
}

}  // namespace fruitdrop::ui
