#include "ui/lettering.hpp"

#include <array>
#include <vector>

#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

constexpr Color kLetterOutline = rgb(0x3a1230);

/// Distances are whole numbers, with this many to a pixel.
constexpr std::int16_t kPixel = 32;
using Distances = std::vector<std::int16_t>;

/// Rows are swept in blocks of this many pixels, which the compiler then does all at once.
constexpr int kBlock = 16;

/// Brings each pixel of a row as near to the ink as the two rows before it allow, which lie `step` apart.
void reach_from_rows(std::int16_t* row, int width, std::ptrdiff_t step) {
    constexpr std::int16_t kDiagonal = 45;
    constexpr std::int16_t kKnightsMove = 72;
    const auto by = [](std::int16_t distance, std::int16_t more) {
        return static_cast<std::int16_t>(distance + more);
    };
    for (int first = 0; first < width; first += kBlock, row += kBlock) {
        std::array<std::int16_t, kBlock> block{};
        const std::int16_t* previous = row - step;
        const std::int16_t* earlier = previous - step;
        for (int x = 0; x < kBlock; ++x) {
            const std::int16_t knight = std::min(std::min(previous[x - 2], previous[x + 2]),
                                                 std::min(earlier[x - 1], earlier[x + 1]));
            block.begin()[x] = std::min(std::min(row[x], by(previous[x], kPixel)),
                                        std::min(by(std::min(previous[x - 1], previous[x + 1]), kDiagonal),
                                                 by(knight, kKnightsMove)));
        }
        std::ranges::copy(block, row);
    }
}

/// Brings each pixel of a row as near to the ink as the pixel before it allows, starting from `pixel`.
void reach_along_row(std::int16_t* pixel, int width, std::ptrdiff_t step) {
    int distance = *pixel;
    for (int x = 0; x < width; ++x, pixel += step) {
        distance = std::min<int>(*pixel, distance + kPixel);
        *pixel = static_cast<std::int16_t>(distance);
    }
}

/// Returns how far each pixel of a picture is from the ink of `line`, which lies `margin` inside its edges.
/// Two sweeps, one down and one up, carry the distances from pixel to nearby pixel.
Distances distances_from_ink(const Surface& line, Extent size, int margin) {
    constexpr std::int16_t kFar = 500 * kPixel;
    Distances distances(static_cast<std::size_t>(size.w) * static_cast<std::size_t>(size.h), kFar);
    const auto row_at = [&](int y) { return distances.data() + std::ptrdiff_t{y} * size.w; };
    for (int y = 0; y < line->h; ++y) {
        const auto* ink =
            static_cast<const std::uint32_t*>(line->pixels) + std::ptrdiff_t{y} * line->pitch / 4;
        std::transform(ink, ink + line->w, row_at(y + margin) + margin, [](std::uint32_t pixel) {
            const auto alpha = static_cast<int>(pixel >> 24U);
            return alpha > 0 ? static_cast<std::int16_t>((255 - alpha) * kPixel / 256) : kFar;
        });
    }
    for (int y = 3; y < size.h; ++y) {
        reach_from_rows(row_at(y), size.w, size.w);
        reach_along_row(row_at(y), size.w, 1);
    }
    for (int y = size.h - 4; y >= 0; --y) {
        reach_from_rows(row_at(y), size.w, -size.w);
        reach_along_row(row_at(y + 1) - 1, size.w, -1);
    }
    return distances;
}

}  // namespace

Surface lettered(const Surface& line, const Lettering& style) {
    // The letters are made heavier than the font's own, and the outline is deeper below them, like a shadow.
    const int weight = kPixel + kPixel * style.size / 55;
    const int outline = weight + kPixel + kPixel * style.size / 15;
    const int shadow = 1 + style.size / 18;
    const int margin = outline / kPixel + 4;
    const int width = (line->w + 2 * margin + kBlock - 1) / kBlock * kBlock;
    const Extent size{width, line->h + 2 * margin + shadow};
    const Distances distances = distances_from_ink(line, size, margin);

    Surface picture = blank_surface(size);
    const auto pixels = pixels_of(picture).begin();
    for (int y = shadow; y < size.h; ++y) {
        const Color ink = mix(style.top, style.bottom, 2.4 * (y - margin) / line->h - 0.85);
        for (int index = y * size.w; index < (y + 1) * size.w; ++index) {
            const int distance = distances.begin()[index];
            const int depth = outline - std::min<int>(distance, distances.begin()[index - shadow * size.w]);
            if (depth <= 0) continue;
            Color color = mix(kLetterOutline, ink, 1.0 * (weight - distance) / kPixel);
            color.a = static_cast<std::uint8_t>(std::min(255, depth * 255 / kPixel));
            pixels[index] = to_argb(color);
        }
    }
    return picture;
}

}  // namespace fruitdrop::ui
