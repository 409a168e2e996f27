// Finds the medals and unlocks that a player has newly won, and announces them one after another.
#pragma once

#include <deque>

#include "engine/deeds.hpp"
#include "engine/medal.hpp"
#include "shell/art/reward_art.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Lists every game's medals. One that has been announced stays won, even if it has since become harder.
std::vector<Medal> medals_of(const AppContext& context, const Deeds& deeds);

class RewardNews {
public:
    explicit RewardNews(AppContext& context) : context_(context) {}

    /// Call this once the end of a game has been committed to the store.
    void game_ended();
    /// The banner that is on show starts again when the screen is next in front, but only once.
    void covered();

    /// No banner starts while `must_wait`, so that a game's own ending comes first.
    void update(bool must_wait);
    /// Returns the banner that is on show, or null.
    [[nodiscard]] const RewardBanner* banner() const { return shown_at_ ? &banners_.front() : nullptr; }
    void draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area) const;
    [[nodiscard]] ui::Time next_change() const;

private:
    void count(std::size_t most_banners);
    void end_banner();
    void queue_news(const Deeds& deeds);
    [[nodiscard]] ui::Time glide_time() const { return context_.paced(ui::Time(380)); }
    [[nodiscard]] ui::Time sparkle_time() const { return context_.paced(ui::Time(1100)); }

    AppContext& context_;
    DeedsReader reader_;
    /// More news than this comes as one summary. The value is empty until the first count is asked for.
    std::optional<std::size_t> most_banners_;
    std::deque<RewardBanner> banners_;
    /// Holds when the first banner of the queue began to come in.
    std::optional<ui::Time> shown_at_;
    bool was_cut_short_ = false;
};

}  // namespace fruitdrop
