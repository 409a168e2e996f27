// Shows the player's medals, the unlocks, and their records in every game.
#pragma once

#include <vector>

#include "engine/deeds.hpp"
#include "shell/pages/medal_shelf.hpp"
#include "shell/screen/page.hpp"
#include "shell/screen/unlocks.hpp"

namespace fruitdrop {

class ProgressPage final : public Page {
public:
    explicit ProgressPage(AppContext& context);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;
    [[nodiscard]] ui::Time next_change() const override { return revealed_.next_change(context().now); }

private:
    struct GameLine {
        std::string title;
        std::string count;
        std::string detail;
    };

    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void show(const Deeds& deeds);
    [[nodiscard]] GameLine journey_line(const Deeds& deeds) const;
    [[nodiscard]] GameLine line_of(const GameEntry& entry, const Deeds& deeds) const;
    void draw_records(ui::Painter& painter, const ui::Viewport& viewport) const;
    void draw_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const;
    void draw_days(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const;

    std::string tab_ = "medals";
    DeedsReader reader_;
    MedalShelf shelf_;
    ui::Tween revealed_;
    std::vector<Unlock> unlocks_;
    std::vector<GameLine> lines_;
    std::vector<store::ResultAgainstPar> results_;
    store::DailyResults days_;
    /// Holds the part of the body that the tab's controls leave for drawing.
    ui::Rect room_;
};

}  // namespace fruitdrop
