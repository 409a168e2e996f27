// The level editor on the game screen.
#pragma once

#include "games/fruitdrop/view/editor/brushes.hpp"
#include "games/fruitdrop/view/editor/editing.hpp"
#include "shell/screen/grid_cursor.hpp"

namespace fruitdrop {

inline constexpr ui::Action kTestKey = ui::Action::KeyT;
inline constexpr ui::Action kEditKey = ui::Action::KeyE;
inline constexpr ui::Action kFillKey = ui::Action::KeyK;
inline constexpr ui::Action kSuggestKey = ui::Action::KeyJ;

class EditorView final : public BoardView {
public:
    using BoardView::BoardView;

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void handle_digit(ui::Digit digit) override;
    void pause(bool is_covered) override;
    void show(const Change& change) override;
    void update() override;

    void choose(Brush brush);
    void paint(Brush brush, Cell cell);
    void extend_stroke(ui::Point to);
    void end_stroke();

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override;
    [[nodiscard]] Panel panel() override;
    void add_buttons(Panel& panel);
    [[nodiscard]] std::vector<GoalLine> goal_lines() const;
    [[nodiscard]] std::string guidance() const;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;

    [[nodiscard]] const LevelParts& draft() const { return editing_.draft(); }

    /// A stroke lasts while the pointer is down, and becomes one edit when it is lifted.
    struct Stroke {
        FruitPosition board;
        ui::Point last;
    };

    Editing editing_{screen_};
    Brush brush_{1};
    /// Ice on an empty cell gets the fruit that was last chosen.
    Kind last_fruit_ = 1;
    /// A piece's rule is shown from when its brush is chosen until something is painted.
    bool explains_brush_ = false;
    std::optional<Stroke> stroke_;
    GridCursor cursor_{grid(), GridCursor::Edges::Stop};
    TileArt art_;
    /// The level is worked out once for each edit, since every frame needs it.
    FruitGame level_ = level_of_draft(draft());
    /// The last suggestions stay in sight until new ones come, so that their card does not flicker.
    std::vector<Goal> suggested_;
    /// Says how far the findings had come at the last layout, which the buttons depend on.
    bool had_suggestion_ = false;
};

}  // namespace fruitdrop
