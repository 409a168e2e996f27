// One of the other puzzles' options and preferences, and the seed of its next deal.
#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

class ChoosePage final : public Page {
public:
    using Deal = std::function<void(const Variant&, std::uint64_t seed)>;

    ChoosePage(Shell& shell, const PuzzleEntry& puzzle, const Variant& variant, Deal deal);

    void handle(const ui::Input& input, const ui::Screen& screen) override;

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    ui::Choice choice_of(const Option& option, const std::string& value,
                         std::function<void(const std::string&)> choose);

    const PuzzleEntry& puzzle_;
    Variant variant_;
    Deal deal_;
    /// As typed. Empty for a fresh one.
    std::string seed_;
    ui::Picture preview_;
    std::optional<ui::Rect> preview_box_;
    ui::Rect seed_box_;
};

}  // namespace fruitdrop::app
