// One chapter of the Journey as a map, with a card for the level that is chosen.
#pragma once

#include <optional>
#include <vector>

#include "engine/journey_memory.hpp"
#include "shell/pages/journey_cards.hpp"
#include "shell/pages/journey_map.hpp"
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

    [[nodiscard]] std::string place() const override { return chapter().place; }
    [[nodiscard]] ui::Time next_change() const override { return map_->next_change(); }

private:
    /// A press that moves the painting does not also press the stop that it began on.
    struct Drag {
        ui::Point from;
        bool has_moved = false;
    };

    [[nodiscard]] bool has_sheet() const override { return false; }
    [[nodiscard]] bool has_back_button() const override { return false; }
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_buttons();
    void add_stops();

    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport);
    void follow_road(ui::Point arrow);
    void choose(LevelPlace place);
    void bring_walker();
    void preview(std::size_t level);
    void play();
    [[nodiscard]] const Chapter& chapter() const { return chapters_[chosen_.chapter]; }
    [[nodiscard]] const Level& level_at(std::size_t index) const {
        return type_.level(chapter().level_ids[index]);
    }

    GameScreen& game_ = context().main_screen();
    const GameType& type_ = game_.entry().type;
    std::span<const Chapter> chapters_ = type_.chapters();
    JourneyMemory memory_{context().profile, chapters_};
    Journey journey_;
    std::optional<Unlock> unlock_;
    LevelPlace chosen_;
    std::optional<JourneyMap> map_;
    /// The card shows the level under the pointer, or else the chosen one.
    std::size_t previewed_ = 0;
    ui::Picture board_;

    MapLayout layout_;
    /// The buttons come first in the form, and are followed by the stops of these levels.
    std::size_t buttons_ = 0;
    std::vector<std::size_t> levels_in_sight_;
    /// While the focus is on the road, it is on the chosen level's stop.
    bool is_focus_on_road_ = true;
    std::optional<Drag> drag_;
};

}  // namespace fruitdrop
