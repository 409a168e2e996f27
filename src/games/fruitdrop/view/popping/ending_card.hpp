// The card over the board when a game or a stage ends. Its score counts up, and its stars land in turn.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

struct Ending {
    std::string heading;
    /// The stars are nullopt in a game that has none to win.
    std::optional<int> stars{};
    bool assisted = false;
    bool has_crown = false;
    int score = 0;
    /// The line under the score, which names what to try for next.
    std::string lead{};
    /// If the lead mentions a kind of fruit, that fruit is drawn beside it.
    Kind lead_kind = kEmpty;
    Piece lead_piece = Piece::None;
    Removal largest{};
    std::string left_over{};
    /// The news says how a challenge or a daily streak went.
    std::string news{};
    bool is_good_news = true;
    std::string advice{};
};

/// Returns the least room that a view must keep for its board and the ending card.
ui::Rect with_room_for_ending(ui::Rect board, ui::Rect area, const ui::Viewport& viewport);

class EndingCard {
public:
    explicit EndingCard(AppContext& context) : context_(context) {}

    /// Animates the card, with sounds, once the board has settled. Without this call the card appears at
    /// once.
    void start(ui::Time settled, int stars, bool triumph);
    void skip();
    /// Stops the card's animation when the position changes.
    void follow(const Change& change) {
        skip();
        is_new_best_ = change.new_best;
    }
    /// There is no `ending` while the game goes on.
    void set_ending(std::optional<Ending> ending) { ending_ = std::move(ending); }
    /// A press on the board puts the card aside, and brings it back.
    void toggle() { is_aside_ = !is_aside_ && has_been_seen(); }

    /// Whether the card has been up so long that a press is meant for it, and not for the last move.
    [[nodiscard]] bool has_been_seen() const;
    [[nodiscard]] bool has_ending() const { return ending_.has_value(); }
    [[nodiscard]] bool is_new_best() const { return is_new_best_; }
    /// The card lies on `board` if it fits there, and otherwise in the middle of the room that it is given.
    [[nodiscard]] Card card_on(ui::Rect board) const;
    [[nodiscard]] ui::Time next_change() const { return ui::moving_until(end_, context_.now); }

private:
    void draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect room, ui::Rect board) const;
    [[nodiscard]] ui::Time landing_of(int star) const;
    void draw_big_stars(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                        const Ending& ending) const;
    void draw_score(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                    const Ending& ending) const;
    void draw_lead(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                   const Ending& ending) const;

    AppContext& context_;
    std::optional<Ending> ending_;
    bool is_new_best_ = false;
    ui::Time start_ = -std::chrono::hours(1);
    ui::Time end_{0};
    bool is_aside_ = false;
};

/// Boards that follow one another share this room, so that the panel beside them stays where it is.
inline ui::Rect room_for_any_board(ui::Rect area) {
    return area.at_most({area.h, area.w});
}

}  // namespace fruitdrop
