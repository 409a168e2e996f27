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

    /// Blocks until the thumbnails have been read. Only tests may wait like this.
    void wait_for_thumbnails() { thumbnails_.wait_until_idle(); }

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void next_picture();

    void show(const Change& change) override;
    void show_hint() override;
    void update() override;
    void place_tiles(ui::Time length);

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {{position().side, position().side}, area, viewport};
    }

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    ui::Button whole_picture_button();
    void add_figures(ScoreCard& card) const;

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
