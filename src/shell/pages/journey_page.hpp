// One chapter of the Journey as a map, with a card for the level that is chosen.
#pragma once

#include <vector>

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class JourneyPage final : public Page {
public:
    /// Which level the page opens on. With no level in play, both mean the player's next level.
    enum class Start { LevelInPlay, NextLevel };

    explicit JourneyPage(AppContext& context, Start start = Start::LevelInPlay);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_stops(ui::Rect area, const ui::Viewport& viewport);
    void draw_heading(ui::Painter& painter, const ui::Viewport& viewport) const;
    void draw_level_card(ui::Painter& painter, const ui::Viewport& viewport) const;

    void choose(LevelPlace place);
    void turn_to_chapter(std::size_t chapter);
    void play();
    [[nodiscard]] const Level& chosen_level() const;
    [[nodiscard]] const Chapter& chapter() const { return chapters_[chosen_.chapter]; }

    GameScreen& game_ = context().main_screen();
    std::span<const Chapter> chapters_ = game_.entry().type.chapters();
    Journey journey_;
    LevelPlace chosen_;
    ui::Picture board_;
    std::vector<ui::Rect> stops_;
    ui::Rect idea_box_;
    ui::Rect level_card_;
    /// The part of the selected level's card that lies above its button.
    ui::Rect level_box_;
};

}  // namespace fruitdrop
