#pragma once

#include "engine/background_result.hpp"
#include "games/mahjong/view/gestures.hpp"
#include "shell/screen/puzzle_scene.hpp"

namespace fruitdrop::app {

class MahjongScene final : public PuzzleScene<mahjong::Puzzle> {
public:
    explicit MahjongScene(Shell& shell);

private:
    using Tile = mahjong::Tile;

    struct Span {
        ui::Time start{0};
        ui::Time length{0};
    };

    void show(const Change& change) override;
    void follow(const Change& change);
    void update() override;

    [[nodiscard]] ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const override;
    void arrange_board(const ui::Screen& screen) override;
    void draw_board(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_leaving_pair(ui::Painter& painter, const mahjong::Pair& pair);
    void draw_details(ui::Painter& painter, const ui::Screen& screen) override;
    std::array<ui::Button, 2> tools() override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, SummaryLine& line) const override;
    [[nodiscard]] std::string notice() const override;
    bool handle_board_command(const ui::Command& command) override;
    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;

    void aim_at(std::optional<Tile> tile);
    /// Every device picks tiles through here.
    void pick(Tile tile);
    void begin(Gesture gesture, Tile tile);
    void give_hint();

    PileLayout pile_;
    std::optional<ui::Point> mouse_;
    std::optional<Tile> aim_;
    std::optional<Tile> selected_;
    std::map<std::pair<Gesture, Tile>, Span> gestures_;
    std::optional<mahjong::Pair> leaving_;
    Span leaving_span_;

    std::vector<mahjong::Pair> pairs_;
    /// While stuck, whether a shuffle could be won.
    mahjong::Prospect shuffle_ = mahjong::Prospect::NotKnown;
    Pondering<mahjong::Way> solver_;
    std::optional<mahjong::Way> way_;
    bool hint_wanted_ = false;
    std::optional<mahjong::Pair> hinted_;
};

}  // namespace fruitdrop::app
