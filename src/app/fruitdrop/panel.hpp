// The cards beside the board.
#pragma once

#include <optional>
#include <string>

#include "app/fruitdrop/tile_art.hpp"
#include "core/game.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::app {

struct ScoreCard {
    /// Trails the real score while it counts up.
    int score = 0;
    std::optional<int> best{};
    /// The score that fills the bar.
    std::optional<int> mark{};
    /// The two ends of the bottom line.
    std::string status{};
    std::string note{};
    ui::Color note_color{};
};

struct Verdict {
    std::string heading;
    bool good = false;
    /// None where there is no par to give them against.
    std::optional<int> stars{};
};

void draw_header(ui::Painter& painter, const ui::Screen& screen, ui::Rect box, const std::string& subtitle,
                 const std::string& clock);

void draw_score_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const ScoreCard& content);

/// How many of each kind are left, with a warning for a kind that is down to one.
void draw_counts_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const Game& game,
                      const Theme& theme, TileArt& art);

/// A few large words in the middle of an empty board.
void draw_banner(ui::Painter& painter, const ui::Screen& screen, ui::Rect well, const std::string& text);

/// How the final score adds up.
void draw_summary_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const Game& game,
                       const Verdict& verdict, std::string_view star_svg);

}  // namespace fruitdrop::app
