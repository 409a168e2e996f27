// The one way in which the game asks before it does something that the player may regret.
#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop {

struct Question {
    std::string title;
    /// The text explains what saying yes will cost.
    std::string text;
    /// The label of the button that says yes.
    std::string yes;
    /// The key that brought the question up also answers it.
    std::optional<ui::Action> key;
    std::function<void()> go_ahead;
};

class QuestionPage final : public Page {
public:
    QuestionPage(AppContext& context, Question question)
        : Page(context, question.title, {640, 250}), question_(std::move(question)) {}

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    [[nodiscard]] const Question& question() const { return question_; }

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] bool has_back_button() const override { return false; }

    Question question_;
    ui::Rect text_box_;
};

}  // namespace fruitdrop
