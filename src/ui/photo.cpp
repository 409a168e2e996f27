#include "ui/photo.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#include <vector>

#include "base/translate.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kChannels = 4;
constexpr int kAlphaChannel = 3;
constexpr std::int64_t kMostPixels = 128'000'000;

/// Returns a PNG's eXIf chunk under the heading that a JPEG gives it, which is how libexif takes it.
std::string exif_of_png(std::string_view png) {
    constexpr std::size_t kSignature = 8;
    // A chunk's length, type and checksum take four bytes each.
    constexpr std::size_t kFrame = 12;
    for (std::size_t at = kSignature; at + kFrame <= png.size();) {
        const std::size_t length =
            exif_get_long(reinterpret_cast<const unsigned char*>(&png[at]), EXIF_BYTE_ORDER_MOTOROLA);
        if (png.substr(at + 4, 4) == "eXIf")
            return std::string("Exif\0\0", 6).append(png.substr(at + 8, length));
        at += kFrame + length;
    }
    return {};
}

/// A camera stores its picture as the sensor lay, and notes the turn in this tag: 1 to 8.
int orientation_of(std::string_view bytes) {
    const Owned<ExifData, exif_data_unref> exif(exif_data_new_from_data(
        reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<unsigned>(bytes.size())));
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry != nullptr && entry->size >= 2
               ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
               : 1;
}

/// Returns where the pixel that shows at `place` is stored.
Point stored_at(Point place, int side, int orientation) {
    if (orientation >= 5 && orientation <= 8) std::swap(place.x, place.y);
    if (orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8)
        place.x = side - 1 - place.x;
    if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7)
        place.y = side - 1 - place.y;
    return place;
}

}  // namespace

Surface read_photo(std::string_view bytes, int most_side) {
    const std::span data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    const auto length = static_cast<int>(data.size());
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_of(bytes));
    const bool is_png = IMG_isPNG(stream.get()) != 0;
    if (!is_png && !bytes.starts_with("\xff\xd8")) throw PhotoError(tr("not a PNG or JPEG picture"));

    Extent size;
    int channels = 0;
    const bool has_size = stbi_info_from_memory(data.data(), length, &size.w, &size.h, &channels) != 0;
    if (std::int64_t{size.w} * size.h > kMostPixels)
        throw PhotoError(tr("{} × {} pixels is more than the limit of 128 megapixels", size.w, size.h));
    const Owned<stbi_uc, stbi_image_free> pixels(
        has_size ? stbi_load_from_memory(data.data(), length, &size.w, &size.h, &channels, kChannels)
                 : nullptr);
    if (!pixels) throw PhotoError(tr("the picture is damaged or too large ({})", stbi_failure_reason()));

    const Rect square =
        Rect{0, 0, size.w, size.h}.centred({std::min(size.w, size.h), std::min(size.w, size.h)});
    const int side = std::min(square.w, most_side);
    std::vector<Color> small(static_cast<std::size_t>(side * side));
    stbir_resize_uint8_srgb(pixels.get() + (std::int64_t{square.y} * size.w + square.x) * kChannels, square.w,
                            square.h, size.w * kChannels, reinterpret_cast<unsigned char*>(small.data()),
                            side, side, 0, kChannels, kAlphaChannel, 0);
    const int orientation = is_png ? orientation_of(exif_of_png(bytes)) : orientation_of(bytes);
    return paint_pixels({side, side}, [&](double x, double y) {
        const Point from = stored_at({static_cast<int>(x), static_cast<int>(y)}, side, orientation);
        const Color color = small.begin()[from.y * side + from.x];
        return mix(kWhite, {color.r, color.g, color.b}, color.a / 255.0);
    });
}

Surface resized(const Surface& square, int side) {
    Surface result = blank_surface({side, side});
    stbir_resize_uint8(static_cast<const unsigned char*>(square->pixels), square->w, square->h, square->pitch,
                       static_cast<unsigned char*>(result->pixels), result->w, result->h, result->pitch,
                       kChannels);
    return result;
}

}  // namespace fruitdrop::ui
