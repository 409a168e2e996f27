#include "ui/widgets.hpp"

#include "shell/screen/page.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {
namespace {

class OneButtonPage final : public Page {
public:
    OneButtonPage(AppContext& context, ui::Button button)
        : Page(context, "Button", {300, 60}), button_(std::move(button)) {}

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& /*viewport*/) override { form().add(body, button_); }

    ui::Button button_;
};

Frame frame_with(const ui::Button& button) {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.context().show<OneButtonPage>(button);
    return driver.frame();
}

}  // namespace

TEST_CASE("A chosen button looks as a primary one does, down to its detail") {
    const bool is_same = frame_with({.id = "tab", .label = "Tab", .detail = "detail", .is_chosen = true}) ==
                         frame_with({.id = "tab", .label = "Tab", .primary = true, .detail = "detail"});
    CHECK(is_same);
}

}  // namespace fruitdrop::test
