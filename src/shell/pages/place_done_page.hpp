// The short scene for a chapter that is done. It opens over the map, and any input closes it.
#pragma once

#include "engine/tally.hpp"
#include "shell/art/shower.hpp"
#include "shell/pages/journey_map.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class PlaceDonePage final : public Page {
public:
    PlaceDonePage(AppContext& context, std::size_t chapter, const Journey& journey);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;

    [[nodiscard]] std::string place() const override { return chapter_.place; }
    [[nodiscard]] ui::Time next_change() const override;

private:
    [[nodiscard]] bool has_sheet() const override { return false; }
    [[nodiscard]] bool has_back_button() const override { return false; }
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_cheering(ui::Painter& painter) const;

    /// The Journey's ending stays until the player closes it, and so does a scene that does not move.
    [[nodiscard]] bool stays() const { return is_ending_ || context().settings().reduced_motion; }
    [[nodiscard]] Tally counted_so_far() const;

    const Chapter& chapter_;
    bool is_ending_;
    Tally tally_;
    JourneyMap map_;
    Shower shower_{context().assets};
    bool has_begun_ = false;
    ui::Rect card_;
    ui::Rect words_;
    ui::Rect foot_;
};

}  // namespace fruitdrop
