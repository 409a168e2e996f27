#pragma once

#include "games/mahjong/advisor.hpp"
#include "games/mahjong/view/gestures.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::mahjong {

inline constexpr ui::Action kShuffleKey = ui::Action::KeyT;

class MahjongView final : public BoardView {
public:
    explicit MahjongView(GameScreen& screen);

private:
    struct Span {
        ui::Time start{0};
        ui::Time length{0};
    };

    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void aim_at(std::optional<Tile> tile);
    /// Picks a tile. Input from every device ends up here.
    void pick(Tile tile);

    void show(const Change& change) override;
    void show_hint() override;
    void update() override;
    void count_pairs();
    void begin(Gesture gesture, Tile tile);

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override;
    void lay_out(const ui::Viewport& viewport) override;
    void add_buttons(Panel& panel);

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_leaving_pair(ui::Painter& painter, const Pair& pair);
    void draw_pair_counts(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const;
    void add_figures(ScoreCard& card) const;
    [[nodiscard]] std::string why_stuck() const;

    [[nodiscard]] const GameOf<Rules>& game() const { return game_as<GameOf<Rules>>(); }
    [[nodiscard]] const Position& position() const { return game().position(); }

    const MahjongAdvisor& advisor_;
    PileLayout pile_;
    std::optional<ui::Point> mouse_;
    std::optional<Tile> aim_;
    std::optional<Tile> selected_;
    std::map<std::pair<Gesture, Tile>, Span> gestures_;
    std::optional<Pair> leaving_;
    Span leaving_span_;
    /// The tiles that were left before the change that is being shown.
    TileSet shown_;
    std::vector<Pair> pairs_;
    /// While the game is stuck, the prospect says whether a shuffle could be won.
    Prospect shuffle_ = Prospect::NotKnown;
    std::optional<Pair> hinted_;
};

}  // namespace fruitdrop::mahjong
