// The card that comes up when a game or a stage ends. Its stars land in turn, and its heading follows them.
#pragma once

#include "shell/screen/app_context.hpp"
#include "shell/screen/ending.hpp"

namespace fruitdrop {

class EndingCard {
public:
    explicit EndingCard(AppContext& context) : context_(context) {}

    /// Animates the card, with sounds, once the board has settled, and returns when its last star lands.
    /// Without this call the card is there at once.
    ui::Time start(const Ending& ending, ui::Time settled, bool triumph);
    void skip();
    [[nodiscard]] bool is_up() const { return context_.now >= start_; }
    [[nodiscard]] ui::Time next_change() const { return ui::moving_until(end_, context_.now); }

    /// Returns the height that the card's words and stars would like to have.
    static int height_of(const Ending& ending, const ui::Viewport& viewport);
    /// Draws the card, with its words and stars in `words`. They shrink if that is too low for them.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, ui::Rect words,
              const Ending& ending) const;

private:
    [[nodiscard]] ui::Time landing_of(int star) const;
    void draw_big_stars(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                        const Ending& ending) const;
    void draw_result(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                     const Ending& ending) const;
    void draw_lead(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                   const Ending& ending) const;

    AppContext& context_;
    ui::Time start_ = -std::chrono::hours(1);
    /// The heading, and all else that would give the number of stars away, waits until this time.
    ui::Time told_at_ = start_;
    ui::Time end_{0};
};

}  // namespace fruitdrop
