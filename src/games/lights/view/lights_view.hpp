#pragma once

#include "games/lights/type.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/grid_cursor.hpp"

namespace fruitdrop::lights {

inline constexpr ui::Action kSolutionKey = ui::Action::KeyT;

class LightsView final : public BoardView {
public:
    explicit LightsView(GameScreen& screen);

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;

    void show(const Change& change) override;
    void show_hint() override;
    /// Fades each lamp to its new state, in a wave that spreads from `origin`.
    void light_up(Cell origin);

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {position().size, area, viewport};
    }

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;

    [[nodiscard]] std::string rule_or_solution() const;
    [[nodiscard]] const Position& position() const { return game_as<GameOf<Rules>>().position(); }

    const LightsAdvisor& advisor_;
    GridCursor cursor_{grid(), GridCursor::Edges::Wrap};
    std::map<Cell, ui::Tween> glow_;
    bool shows_hint_ = false;
    bool shows_solution_ = false;
};

}  // namespace fruitdrop::lights
