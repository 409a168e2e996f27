// The cards beside the board.
#pragma once

#include <optional>
#include <string>

#include "shell/art/assets.hpp"
#include "shell/art/star_bar.hpp"
#include "ui/painter.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

/// The mood of a line of text. The palette gives each tone its colour.
enum class Tone { Plain, Good, Bad, Highlight };

ui::Color color_of(Tone tone, const ui::Palette& palette, ui::Color plain);

struct ScoreCard {
    std::string caption;
    std::string figure;
    /// A smaller figure to compare with, such as the best score, stands under the main one if it has a
    /// caption.
    std::string best{};
    std::string best_caption{};
    /// A figure that must be reached is drawn large, and leaves room for only one more line.
    bool is_best_large = false;
    /// The bar is filled to this share of its length. A game with goals has their counters in place of a bar.
    double share = 0;
    bool has_bar = true;
    /// A game with star marks has this bar in place of the plain one.
    std::optional<StarBar> stars{};
    /// The status and the note are the last two lines.
    std::string status{};
    std::string note{};
    Tone note_tone = Tone::Plain;

    struct Count {
        std::string caption;
        int number = 0;
    };
    /// A game that is scored by time shows this count instead while the clock is turned off.
    std::optional<Count> count{};
};

/// Returns the line with the figure to compare with, or the words that say there is none yet.
std::string best_line(const ScoreCard& card);

/// A line of a card, with words at its left and a figure at its right.
struct FigureRow {
    std::string label;
    std::string figure;
};

/// Draws a card, and returns the room inside it.
ui::Rect open_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card);

/// Draws text at both ends of a line. The left text gives way if the two would meet.
void draw_both_ends(ui::Painter& painter, ui::Rect line, const std::string& left,
                    const ui::TextStyle& left_style, const std::string& right, ui::TextStyle right_style);

/// Draws the plaque above the board.
void draw_header(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box, const std::string& title,
                 const std::string& subtitle, const std::string& clock);

void draw_score_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                     const ScoreCard& content, const Assets& assets);

/// Draws the blank card that hides a timed board while its clock is stopped.
void draw_hidden_board(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect board_card);

/// Draws a few large words in the middle of a board.
void draw_banner(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect board_card,
                 const std::string& text);

}  // namespace fruitdrop
