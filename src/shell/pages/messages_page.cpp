#include "shell/pages/messages_page.hpp"

namespace fruitdrop {

MessagesPage::MessagesPage(AppContext& context) : Page(context, tr("Recent messages"), {680, 420}) {}

void MessagesPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    ui::draw_card(painter, viewport, card_);
    const ui::Rect whole = card_.inset(viewport.px(16, 24));
    ui::TextStyle style{viewport.px(18), viewport.palette().text};
    if (context().messages.recent().empty()) {
        painter.text(tr("No messages yet"), whole, {style.size, viewport.palette().muted, ui::Align::Centre});
    }
    for (ui::Rect free = whole; const auto& message : context().messages.recent()) {
        const int height = painter.measure_paragraph(message.text, {whole.w, whole.h}, style).h;
        if (height > free.h) return;
        painter.paragraph(message.text, free.cut_top(height, viewport.px(ui::kWideGap)), style);
        style.color = viewport.palette().muted;
    }
}

}  // namespace fruitdrop
