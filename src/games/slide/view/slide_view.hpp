#pragma once

#include "engine/background_result.hpp"
#include "games/slide/view/tiles.hpp"
#include "shell/screen/puzzle_scene.hpp"

namespace fruitdrop::app {

class SlideScene final : public PuzzleScene<slide::Puzzle> {
public:
    explicit SlideScene(Shell& shell);

    /// A picture, which the game in progress takes on.
    void open_file(const std::filesystem::path& path) override;

private:
    struct Answer {
        std::optional<std::vector<int>> line;
        std::optional<int> par;
    };

    void show(const Change& change) override;
    void place_tiles(ui::Time length);
    void follow(const slide::Position& before, bool same_game);
    void update() override;

    [[nodiscard]] ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const override;
    void arrange_board(const ui::Screen& screen) override;
    void draw_board(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_details(ui::Painter& painter, const ui::Screen& screen) override;
    std::array<ui::Button, 2> tools() override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, SummaryLine& line) const override;
    bool handle_board_command(const ui::Command& command) override;
    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;

    [[nodiscard]] std::optional<int> tile_at(ui::Point point) const;
    [[nodiscard]] std::optional<int> hinted_tile() const;

    GridLayout grid_;
    Pictures pictures_;
    std::optional<ui::Point> mouse_;
    /// The column and row of each tile.
    std::map<int, std::array<ui::Tween, 2>> places_;
    ui::Tween completion_;
    slide::Position shown_;

    Pondering<Answer> solver_;
    /// The best way home that is known, and whether the solver has had its say on it.
    std::optional<std::vector<int>> line_;
    bool settled_ = false;
    bool hint_wanted_ = false;
};

}  // namespace fruitdrop::app
