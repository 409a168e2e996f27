#include "ui/font.hpp"

#include <fmt/format.h>

#include <array>

#include "base/strings.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kSmallestSize = 5;
constexpr SDL_Color kInk{255, 255, 255, 255};

/// Cuts off text far longer than any of the game's own, since a line from a file could take minutes to draw.
std::string cut_short(const std::string& text) {
    constexpr std::size_t kMostBytes = 2000;
    if (text.size() <= kMostBytes) return text;
    std::size_t end = kMostBytes;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) --end;
    return text.substr(0, end) + "…";
}

/// SDL_ttf wraps at any plain space, which would split a size such as 12 × 12, or a formula, over two lines.
std::string with_sums_unbroken(std::string text) {
    for (const char* sign : {"×", "+", "−"})
        text = replace_all(text, fmt::format(" {} ", sign), fmt::format("\u00A0{}\u00A0", sign));
    return text;
}

Surface cropped(Surface rendered, int side) {
    // SDL_ttf refuses text that has no width.
    if (!rendered) return blank_surface({1, 1});
    if (rendered->w <= side && rendered->h <= side) return rendered;
    Surface corner = blank_surface({std::min(rendered->w, side), std::min(rendered->h, side)});
    check(SDL_BlitSurface(rendered.get(), nullptr, corner.get(), nullptr));
    return corner;
}

}  // namespace

Font::Font(std::string_view file, int largest_side)
    : font_(checked(TTF_OpenFontRW(stream_of(file), 1, kSmallestSize))), largest_side_(largest_side) {
    TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
}

TTF_Font* Font::at_size(int size) {
    // Setting the size empties the glyph cache, even when it is the same.
    if (size != size_) check(TTF_SetFontSize(font_.get(), size));
    size_ = size;
    return font_.get();
}

int Font::width_of(const std::string& text, int size) {
    int width = 0;
    TTF_SizeUTF8(at_size(size), text.c_str(), &width, nullptr);
    return width;
}

Surface Font::line(const std::string& whole, int size, int width) {
    const std::string text = cut_short(whole);
    width = std::min(width, largest_side_);
    for (int wide = width_of(text, size); wide > width && size > kSmallestSize; wide = width_of(text, size)) {
        size = std::clamp(size * width / wide + 1, kSmallestSize, size - 1);
    }
    return cropped(Surface(TTF_RenderUTF8_Blended(at_size(size), text.c_str(), kInk)), largest_side_);
}

Surface Font::paragraph(const std::string& whole, int size, Extent box, Align align) {
    constexpr std::array kAlignments{TTF_WRAPPED_ALIGN_LEFT, TTF_WRAPPED_ALIGN_CENTER,
                                     TTF_WRAPPED_ALIGN_RIGHT};
    TTF_SetFontWrappedAlign(font_.get(), kAlignments.at(static_cast<std::size_t>(align)));
    const std::string text = with_sums_unbroken(cut_short(whole));
    const auto width = static_cast<Uint32>(std::clamp(box.w, 1, largest_side_));
    for (;; --size) {
        Surface rendered = cropped(
            Surface(TTF_RenderUTF8_Blended_Wrapped(at_size(size), text.c_str(), kInk, width)), largest_side_);
        if (rendered->h <= box.h || size <= kSmallestSize) return rendered;
    }
}

}  // namespace fruitdrop::ui
