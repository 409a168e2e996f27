#include "ui/font.hpp"

#include <array>

#include "ui/raster.hpp"

static_assert(SDL_TTF_VERSION_ATLEAST(2, 20, 0), "TTF_SetFontWrappedAlign needs SDL2_ttf 2.20");

namespace fruitdrop::ui {
namespace {

constexpr int kSmallestSize = 5;
constexpr SDL_Color kInk{255, 255, 255, 255};

/// SDL_ttf refuses text that has no width.
Surface or_blank(SDL_Surface* rendered) {
    return rendered != nullptr ? Surface(rendered) : blank_surface({1, 1});
}

}  // namespace

Font::Font(std::string_view file) : font_(checked(TTF_OpenFontRW(stream_of(file), 1, kSmallestSize))) {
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

Surface Font::line(const std::string& text, int size, int width) {
    for (int wide = width_of(text, size); wide > width && size > kSmallestSize; wide = width_of(text, size)) {
        size = std::clamp(size * width / wide + 1, kSmallestSize, size - 1);
    }
    return or_blank(TTF_RenderUTF8_Blended(at_size(size), text.c_str(), kInk));
}

Surface Font::paragraph(const std::string& text, int size, Extent box, Align align) {
    constexpr std::array kAlignments{TTF_WRAPPED_ALIGN_LEFT, TTF_WRAPPED_ALIGN_CENTER,
                                     TTF_WRAPPED_ALIGN_RIGHT};
    TTF_SetFontWrappedAlign(font_.get(), kAlignments.at(static_cast<std::size_t>(align)));
    const auto width = static_cast<Uint32>(std::max(1, box.w));
    for (;; --size) {
        Surface rendered = or_blank(TTF_RenderUTF8_Blended_Wrapped(at_size(size), text.c_str(), kInk, width));
        if (rendered->h <= box.h || size <= kSmallestSize) return rendered;
    }
}

}  // namespace fruitdrop::ui
