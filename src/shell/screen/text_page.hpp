// Asks for one short line of text. It can be typed, or spelled on the page's own keys with a controller or a
// finger.
#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop {

struct TextQuestion {
    std::string title;
    /// The page starts with this text, and the first thing that is typed replaces it.
    std::string offered;
    /// The most characters that the text may have.
    std::size_t longest = 0;
    /// The label of the button that accepts the text.
    std::string yes;
    std::function<void(const std::string&)> go_ahead;
};

class TextPage final : public Page {
public:
    TextPage(AppContext& context, TextQuestion question)
        : Page(context, question.title, {720, 400}),
          question_(std::move(question)),
          text_(question_.offered) {}

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    [[nodiscard]] bool takes_text() const override { return true; }

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add(const std::string& typed);
    void erase();
    [[nodiscard]] std::vector<ui::Button> keys();

    TextQuestion question_;
    std::string text_;
    bool is_offer_ = true;
    ui::Rect field_;
};

}  // namespace fruitdrop
