// The card over the board at the end of a game or a stage: the score counts up, and the stars land one by
// one.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

struct Ending {
    std::string heading;
    /// None in a game that has no stars to win.
    std::optional<int> stars{};
    bool assisted = false;
    bool has_crown = false;
    int score = 0;
    /// The line under the score, which names what to try for next.
    std::string lead{};
    /// A fruit that the lead speaks of.
    Kind lead_kind = kEmpty;
    Removal largest{};
    std::string left_over{};
    /// How a challenge or a streak has fared.
    std::string news{};
    bool is_good_news = true;
    std::string advice{};
};

/// The room that a view must keep for the card, at the least.
ui::Rect with_room_for_ending(ui::Rect board, ui::Rect area, const ui::Viewport& viewport);

class EndingCard {
public:
    explicit EndingCard(AppContext& context) : context_(context) {}

    /// Plays the show and its sounds once the board has settled. A card that was never started is simply
    /// there.
    void start(ui::Time settled, int stars, bool triumph);
    void skip();
    /// Ends the show of the position before.
    void follow(const Change& change) {
        skip();
        is_new_best_ = change.new_best;
    }
    /// There is no `ending` while the game goes on.
    void set_ending(std::optional<Ending> ending) { ending_ = std::move(ending); }
    /// A press on the board puts the card aside, and brings it back.
    void toggle() { is_aside_ = !is_aside_ && has_been_seen(); }

    /// Whether it has been up for long enough that a press is meant for it, and not for the last move.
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
