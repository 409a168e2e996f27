// Draws a board, and animates it from what each change reports.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/view/board_layout.hpp"
#include "games/fruitdrop/view/board_motion.hpp"
#include "shell/art/effects.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop::app {

struct BoardMarks {
    /// Outlined and lifted.
    Group group{};
    bool selected = false;
    std::optional<Cell> cursor{};
    /// What the coach would play: outlined, and starred.
    Group advice{};
};

class BoardView {
public:
    explicit BoardView(Shell& shell) : shell_(shell) {}

    /// Starts the motion and sound for `change`, which has already been made to `game`.
    void show(const Change& change, const Game& game);
    void celebrate(const Game& game);
    /// Ends all motion at once.
    void settle();

    /// The marks wait until the board has settled.
    void draw(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout, const Game& game,
              const BoardMarks& marks = {});

    [[nodiscard]] bool is_settled() const { return shell_.now >= motion_.end(); }
    [[nodiscard]] ui::Time next_change() const;

private:
    struct Cue {
        ui::Time at;
        std::string sound;
    };

    void show_move(const MoveReport& move, const Game& game);
    void play_due_cues();
    void draw_fruit(ui::Painter& painter, const BoardLayout& layout, const Board& board) const;
    void draw_lane(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                   const Game& game) const;
    void draw_lifted(ui::Painter& painter, const BoardLayout& layout, const Board& board, const Group& group,
                     int line, ui::Point lift, ui::Color edge, ui::Color shadow) const;
    void draw_marks(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                    const Board& board, const BoardMarks& marks) const;

    Shell& shell_;
    TileArt art_;
    BoardMotion motion_;
    Effects effects_;
    std::vector<Cue> cues_;
};

}  // namespace fruitdrop::app
