#pragma once

#include "games/slide/advisor.hpp"
#include "games/slide/view/thumbnails.hpp"
#include "games/slide/view/tiles.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::slide {

inline constexpr ui::Action kNextPictureKey = ui::Action::KeyT;
inline constexpr ui::Action kWholePictureKey = ui::Action::KeyE;
inline constexpr ui::Action kNumbersKey = ui::Action::KeyK;
inline constexpr ui::Action kOwnPictureKey = ui::Action::KeyJ;

class SlideView final : public BoardView {
public:
    explicit SlideView(GameScreen& screen);

    /// For tests.
    void wait_for_thumbnails() { thumbnails_.wait_until_idle(); }

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void use_own_picture() override { screen_.entry().prefer(context_.settings(), "picture", kOwn); }
    void next_picture();

    void show(const Change& change) override;
    void show_hint() override;
    void update() override;
    void place_tiles(ui::Time length);

    [[nodiscard]] GridLayout grid_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {{position().side, position().side}, area, viewport};
    }
    void lay_out(const PlayLayout& layout, ui::Form& form, const ui::Viewport& viewport) override;
    Buttons tools() override;
    void adjust_links(Buttons& links) override;

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, Summary& summary) const override;

    [[nodiscard]] const Position& position() const { return game_as<GameOf<Rules>>().position(); }
    [[nodiscard]] std::optional<int> tile_at(ui::Point point) const;
    [[nodiscard]] std::optional<int> hinted() const;

    const SlideAdvisor& advisor_;
    Thumbnails thumbnails_{wake_the_loop};
    bool lacks_picture_ = false;
    std::optional<ui::Point> mouse_;
    /// The column and row of each tile.
    std::map<int, std::array<ui::Tween, 2>> places_;
    ui::Tween completion_;
    bool shows_hint_ = false;
    bool shows_whole_ = false;
};

}  // namespace fruitdrop::slide
