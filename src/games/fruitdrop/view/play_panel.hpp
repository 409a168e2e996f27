// What stands beside the board: the cards and buttons for a game, a puzzle, and the end of either.
#pragma once

#include <functional>
#include <vector>

#include "shell/art/panel.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/play_layout.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::app {

class PlayPanel {
public:
    explicit PlayPanel(Shell& shell);

    void show(const Change& change);

    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    /// In pairs. The last pair leads away from the game.
    [[nodiscard]] std::vector<ui::Button> buttons(std::function<void()> ask_for_hint) const;

    /// `preview` is the marked group's label, where the board has no room for it.
    void draw(ui::Painter& painter, const ui::Screen& screen, const PlayLayout& layout,
              const std::string& preview);
    [[nodiscard]] ui::Time next_change() const { return shown_score_.next_change(shell_.now); }

private:
    [[nodiscard]] const Game& game() const { return shell_.session().game(); }
    [[nodiscard]] std::string subtitle() const;
    [[nodiscard]] ScoreCard score_card(const ui::Palette& palette) const;
    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] ui::Button next_game_button() const;

    Shell& shell_;
    Outcome outcome_;
    TileArt count_art_;
    ui::Tween shown_score_;
};

}  // namespace fruitdrop::app
