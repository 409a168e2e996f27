#pragma once

#include <array>

#include "shell/screen/page.hpp"

namespace fruitdrop::app {

struct Help {
    struct Step {
        ui::Picture picture;
        std::string caption;
    };
    struct Key {
        std::string label;
        std::string meaning;
    };

    std::array<Step, 3> steps;
    std::string summary;
    /// The game's own. The page adds those that work everywhere.
    std::vector<Key> keys;
};

std::string key_labels(ui::Action first, ui::Action second);

class HelpPage final : public Page {
public:
    HelpPage(Shell& shell, Help help);

private:
    void arrange_body(ui::Rect body, const ui::Screen& /*screen*/) override { body_ = body; }
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_keys(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) const;

    Help help_;
    ui::Rect body_;
};

}  // namespace fruitdrop::app
