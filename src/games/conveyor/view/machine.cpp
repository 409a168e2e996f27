#include "games/conveyor/view/machine.hpp"

#include <numbers>
#include <ranges>

#include "base/strings.hpp"
#include "ui/raster.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::conveyor {
namespace {

constexpr ui::Color kSteel = ui::rgb(0x8f88c8);
constexpr ui::Color kAlarm = ui::rgb(0xe0342c);
constexpr ui::Color kWildTile = ui::rgb(0xf4f0ff);
constexpr double kBeltStart = 11.5;
constexpr double kMiddle = kFirstLane + kLanes / 2.0;
/// Things at the far end of the belt are drawn at this share of their size.
constexpr double kFarScale = 0.4;

/// Size falls as one over the distance. `along` runs from 0 at the far end to 1 at the near one.
double scale_at(double along) {
    return 1 / std::lerp(1 / kFarScale, 1.0, along);
}

double height_at(double scale) {
    return std::lerp(kBeltStart, kBeltEnd, (scale - kFarScale) / (1 - kFarScale));
}

ui::Rect box_of(const GridLayout& grid, double left, double top, double width, double height) {
    const ui::Point corner = grid.point_at(left, top);
    const ui::Point end = grid.point_at(left + width, top - height);
    return {corner.x, corner.y, end.x - corner.x, std::max(1, end.y - corner.y)};
}

/// The yard is painted at dusk. For the light board, these colours turn it to day.
std::string by_day(std::string yard) {
    constexpr std::array<std::pair<const char*, const char*>, 8> kSkyHillsGrassAndBin{
        {{"#43297a", "#6cc0f5"},
         {"#c2508a", "#b4e2fb"},
         {"#ffad66", "#eaf8ff"},
         {"#4a3777", "#8fd0b0"},
         {"#1d5554", "#a5dc6c"},
         {"#15333f", "#cdeb9c"},
         {"#14203a", "#b4e07e"},
         {"#14132f", "#fff5dc"}}};
    for (const auto& [dusk, day] : kSkyHillsGrassAndBin) yard = replace_all(yard, dusk, day);
    return yard;
}

ui::Surface paint_belt(ui::Extent size, double cell) {
    constexpr double kRail = 0.22;
    return ui::paint_pixels(size, [&](double x, double y) {
        const double scale = std::lerp(kFarScale, 1.0, y / size.h);
        const double lanes_out = (x - size.w / 2.0) / (cell * scale);
        const double pixels = cell * scale;
        const double past_edge = (std::abs(lanes_out) - kLanes / 2.0) * pixels;
        const double from_divider = std::abs(lanes_out - std::floor(lanes_out) - 0.5) * pixels;
        ui::Color color =
            ui::mix(ui::rgb(0x4a4480), ui::rgb(0x2a2552), ui::coverage(0.035 * pixels - from_divider));
        color = ui::mix(color, ui::rgb(0x2fb59a), ui::coverage(past_edge));
        color = ui::mix(ui::rgb(0x14132e), color, std::min(1.0, 0.15 + 3 * y / size.h));
        return ui::faded(color, ui::coverage(kRail * pixels - past_edge));
    });
}

void draw_belt(ui::Painter& painter, const GridLayout& grid, const Position& position) {
    constexpr int kSlats = 12;
    const ui::Rect box = box_of(grid, kFirstLane - 0.5, kBeltStart, kLanes + 1, kBeltStart - kBeltEnd);
    painter.image(painter.images().get({{box.w, box.h}, "belt"},
                                       [&] {
                                           return paint_belt({box.w, box.h}, grid.cell_side());
                                       }),
                  box.corner());

    const Wave wave = position.this_wave();
    const double rolled = 1.0 * (position.dealt * wave.interval - position.next_rider_in) / wave.ride + 1;
    for (int slat = 0; slat < kSlats; ++slat) {
        const double scale = scale_at(std::fmod(rolled + 1.0 * slat / kSlats, 1.0));
        painter.fill(
            box_of(grid, kMiddle - kLanes * scale / 2, height_at(scale), kLanes * scale, 0.04 * scale),
            ui::faded(ui::kWhite, 0.16 * scale));
    }
    // The roller that the fruit falls off glows while the belt is hurried.
    painter.pill(box_of(grid, kFirstLane - 0.3, kBeltEnd + 0.04, kLanes + 0.6, 0.2),
                 position.hurried ? ui::kDarkPalette.accent : kSteel);
}

}  // namespace

void Machine::draw_fruit(ui::Painter& painter, const GridLayout& grid, Kind kind, ui::Point centre,
                         double share, double opacity) const {
    if (kind != kWild) return art_.draw_fruit(painter, kind, centre, share, opacity);
    painter.sprite("wild", context_.assets.on_demand("pictures/wild.svg"), centre,
                   std::max(1, ui::nearest(0.85 * share * grid.cell_side())), ui::faded(ui::kWhite, opacity));
}

/// Draws a lamp for each miss that the player is allowed, which shows a cross once it is spent.
void Machine::draw_misses(ui::Painter& painter, const GridLayout& grid, const Position& position) const {
    for (int miss = 0; miss < kMostMisses; ++miss) {
        const ui::Point centre = grid.point_at(kFirstLane + kLanes + 1.1, kBeltEnd - 0.3 - 0.85 * miss);
        const bool is_spent = miss < position.misses;
        painter.disc(centre, grid.cell_side() * 3 / 4, ui::kDarkPalette.card);
        painter.disc(centre, grid.cell_side() * 5 / 8, is_spent ? kAlarm : ui::kDarkPalette.good);
        if (is_spent)
            painter.sprite("cross", context_.assets.sprites.at("cross"), centre,
                           std::max(1, grid.cell_side() / 2));
    }
}

void Machine::draw_riders(ui::Painter& painter, const GridLayout& grid, const Position& position,
                          const MachineMotion& motion) const {
    constexpr double kHops = 8;
    for (const Rider& rider : std::views::reverse(position.belt)) {
        const double flight = motion.thrown == &rider ? motion.flight : 0;
        const double along = std::lerp(1.0 * rider.age / position.this_wave().ride, 1.0, flight);
        const double scale = scale_at(along);
        const double x = kMiddle + (rider.lane - (kLanes - 1) / 2.0) * scale;
        const double hop = 0.16 * std::abs(std::sin(std::numbers::pi * kHops * along)) +
                           1.6 * std::sin(std::numbers::pi * flight);
        painter.pill(
            box_of(grid, x - 0.34 * scale, height_at(scale) + 0.12 * scale, 0.68 * scale, 0.18 * scale),
            ui::faded(ui::kBlack, 0.35));
        draw_fruit(painter, grid, rider.kind, grid.point_at(x, height_at(scale) + (0.46 + hop) * scale),
                   std::round(30 * scale) / 24, std::min(1.0, 14 * along));
    }
}

void Machine::draw_bin(ui::Painter& painter, const ui::Palette& palette, const GridLayout& grid,
                       const Position& position, const MachineMotion& motion) const {
    const int side = grid.cell_side();
    std::vector<Tile> tiles;
    std::vector<Tile> wild;
    for (int lane = 0; lane < kLanes; ++lane) {
        const int height = height_of(position.bin, lane);
        const ui::Rect slot = box_of(grid, kFirstLane + lane, kDepth, 1, kDepth).inset(side / 24, 0);
        painter.rounded(slot, side / 5,
                        ui::mix(palette.card, palette.track, lane == position.paddle ? 1 : 0.5));
        if (height == kDepth)
            painter.pill(box_of(grid, kFirstLane + lane + 0.1, kDepth + 0.13, 0.8, 0.1), palette.warning);
        for (int y = 0; y < height; ++y) {
            const double above = motion.in_bin ? motion.in_bin({lane, y}) : 0;
            const Tile tile{position.bin.at({lane, y}), grid.point_at(kFirstLane + lane, y + 1 + above)};
            (tile.kind == kWild ? wild : tiles).push_back(tile);
        }
    }
    art_.draw(painter, tiles);
    art_.draw_halo(painter, wild, 0, kWildTile);
    for (const Tile& tile : wild)
        draw_fruit(painter, grid, kWild, tile.at + ui::Point{side / 2, side / 2}, 1);
    for (const Row& row : position.flash > 0 ? rows_in(position.bin) : std::vector<Row>()) {
        for (const Cell cell : row.cells)
            painter.outline(grid.rect_of({kFirstLane + cell.x, cell.y}), side / 4, std::max(2, side / 12),
                            palette.text);
    }
    if (position.spilled)
        painter.outline(box_of(grid, kFirstLane + *position.spilled, kDepth, 1, kDepth), side / 4,
                        std::max(2, side / 10), palette.warning);
}

void Machine::draw_paddle(ui::Painter& painter, const ui::Palette& palette, const GridLayout& grid,
                          const Position& position, const MachineMotion& motion) const {
    const double left = kFirstLane + position.paddle + motion.paddle;
    painter.pill(box_of(grid, kFirstLane - 0.3, kPaddleTop - 0.08, kLanes + 0.6, 0.09), kSteel);
    // Shows the room that is left, and which lane of the belt the paddle is under.
    painter.rounded(box_of(grid, left, kBeltEnd - 0.16, 1, kBeltEnd - 0.16 - kPaddleTop),
                    grid.cell_side() / 8, ui::faded(palette.highlight, 0.13));
    const bool is_full = position.stack.size() == kPaddleHolds;
    painter.pill(box_of(grid, left - 0.1, kPaddleTop, 1.2, 0.24), is_full ? palette.warning : palette.gold);
    for (std::size_t number = 0; const Kind kind : position.stack) {
        const double above = motion.in_stack ? motion.in_stack(number) : 0;
        const ui::Rect slab =
            box_of(grid, left + 0.02, kPaddleTop + kSlabHeight * static_cast<double>(++number) + above, 0.96,
                   kSlabHeight - 0.03);
        painter.rounded(slab, slab.h / 3,
                        kind == kWild ? kWildTile : ui::rgb(context_.theme().look(kind).tile));
        draw_fruit(painter, grid, kind, slab.centre(), 0.56);
    }
}

void Machine::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid,
                   const Position& position, const MachineMotion& motion) {
    art_.prepare(context_.theme(), grid.cell_side());
    ui::draw_board_ground(painter, viewport, grid.card());
    const std::string_view dusk = context_.assets.on_demand("pictures/yard.svg");
    const bool is_day = context_.settings().light_background;
    if (is_day && yard_by_day_.empty()) yard_by_day_ = by_day(std::string(dusk));
    painter.sprite(is_day ? "yard by day" : "yard", is_day ? yard_by_day_ : dusk, grid.grid().centre(),
                   grid.grid().h);
    draw_belt(painter, grid, position);
    draw_riders(painter, grid, position, motion);
    if (position.is_arcade) draw_misses(painter, grid, position);
    const ui::Palette& palette = viewport.for_board().palette();
    draw_bin(painter, palette, grid, position, motion);
    draw_paddle(painter, palette, grid, position, motion);
    if (motion.alarm > 0)
        painter.outline(grid.card(), viewport.px(ui::kCardRadius), grid.cell_side() / 4,
                        ui::faded(kAlarm, motion.alarm));
}

}  // namespace fruitdrop::conveyor
