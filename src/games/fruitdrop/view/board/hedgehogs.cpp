#include "games/fruitdrop/view/board/hedgehogs.hpp"

#include <numbers>

namespace fruitdrop {
namespace {

constexpr ui::Time kAwakeAfterInput{6000};
constexpr ui::Time kBetweenBlinks{2900};
constexpr ui::Time kBlinkLength{140};

// A walk is measured in cells and in beats.
constexpr double kHopLength = 1;
constexpr double kWalkingSpeed = 1.2;
constexpr double kWalkingHeight = -0.4;

/// Returns when the latest blink in this cell was due. Each cell has its own turn, so that no two blink as
/// one.
ui::Time latest_blink(Cell cell, ui::Time now) {
    const ui::Time turn{1130 * cell.x + 470 * cell.y};
    return now - (now + turn) % kBetweenBlinks;
}

}  // namespace

Sprite hedgehog_sprite(const Assets& assets, const Theme& theme, Face face) {
    Sprite calm = piece_sprite(theme, rule_of(Piece::Hedgehog).name);
    if (face == Face::Calm) return calm;
    const auto shipped = [&](const std::string& id, const std::string& name) {
        return Sprite{"shipped/" + id + "/" + name, assets.on_demand("themes/" + id + "/" + name + ".svg")};
    };
    // A theme that lacks a happy hedgehog is lent the fruit theme's, which suits only that theme's calm one.
    Sprite happy = piece_sprite(theme, kHappyHedgehog);
    if (face == Face::Happy && happy.svg != shipped("fruit", kHappyHedgehog).svg) return happy;
    for (const char* id : {"fruit", "high-contrast"}) {
        if (calm.svg != shipped(id, "hedgehog").svg) continue;
        if (face == Face::Happy) return shipped(id, kHappyHedgehog);
        return shipped(id, face == Face::Blinking ? "hedgehog-blinking" : "hedgehog-worried");
    }
    return calm;
}

void Blinks::wake(ui::Time now) {
    awake_until_ = now + kAwakeAfterInput;
}

bool Blinks::is_blinking(Cell cell, ui::Time now) const {
    const ui::Time blink = latest_blink(cell, now);
    return blink < awake_until_ && now < blink + kBlinkLength;
}

ui::Time Blinks::next_change(Cell cell, ui::Time now) const {
    const ui::Time blink = latest_blink(cell, now);
    if (is_blinking(cell, now)) return blink + kBlinkLength;
    return blink + kBetweenBlinks < awake_until_ ? blink + kBetweenBlinks : ui::kNever;
}

Walkers::WalkEnd Walkers::add(Cell from, int width, bool flies_on, const Sprite& sprite, const Cue& cue) {
    constexpr double kFewSteps = 1.2;
    const double x = middle_of(from).x;
    const double few_steps = x > kFewSteps + 0.5 ? x - kFewSteps : x + kFewSteps;
    const double nearer_side = 2 * x < width ? -1 : width + 1;
    const double to = flies_on ? few_steps : nearer_side;
    const ui::Time end = cue.after(kHopLength + std::abs(to - x) / kWalkingSpeed).start;
    walks_.push_back({sprite, cue, x, to, flies_on, end});
    return {{to, kWalkingHeight}, end};
}

void Walkers::clear() {
    walks_.clear();
    poser_.clear();
}

void Walkers::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                   ui::Time now) {
    std::erase_if(walks_, [&](const Walk& walk) { return now >= walk.end; });
    const int side = layout.cell_side();
    for (const Walk& walk : walks_) {
        if (now < walk.cue.start) continue;
        const ui::Time landing = walk.cue.after(kHopLength).start;
        const double hop = ui::progress(now, walk.cue.start, landing - walk.cue.start);
        const double way = ui::progress(now, landing, walk.end - landing);
        const double x = std::lerp(walk.from, walk.to, way);
        const double waddle = std::sin(2.5 * std::numbers::pi * (x - walk.from));
        ui::Point at = layout.point_at(
            x, std::lerp(0.5, kWalkingHeight, hop) + 3 * hop * (1 - hop) + 0.07 * std::abs(waddle));
        // Where the board reaches the window's edge, the face stays in sight and the feet do not.
        at.y = std::min(at.y, viewport.area().bottom() - side / 5);
        const double leaving = walk.flies_on ? 1 : std::min(1.0, 2 * std::abs(walk.to - x));
        const double scale = (1 - hop * hop / 6) * leaving;
        poser_.draw(painter, walk.sprite, at, side, {scale, scale, 0.04 * waddle});
    }
}

ui::Time Walkers::next_change(ui::Time now) const {
    return std::ranges::any_of(walks_, [&](const Walk& walk) { return now < walk.end; }) ? now : ui::kNever;
}

}  // namespace fruitdrop
