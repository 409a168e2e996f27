// Text as white pictures, shrunk where needed so that no translation is ever clipped.
#pragma once

#include <SDL_ttf.h>

#include <string>
#include <string_view>

#include "ui/geometry.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

enum class Align { Left, Centre, Right };

class Font {
public:
    /// `file` must outlive the font. No picture is wider or higher than `largest_side`, whatever the text.
    Font(std::string_view file, int largest_side);

    [[nodiscard]] int width_of(const std::string& text, int size);

    /// Renders one line, at `size` or the largest size below it that fits `width`.
    Surface line(const std::string& whole, int size, int width);

    /// Renders wrapped lines, at `size` or the largest size below it that fits `box`.
    Surface paragraph(const std::string& whole, int size, Extent box, Align align);

private:
    struct Library {
        Library() { check(TTF_Init()); }
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    TTF_Font* at_size(int size);

    Library library_;
    Owned<TTF_Font, TTF_CloseFont> font_;
    int largest_side_;
    int size_ = 0;
};

}  // namespace fruitdrop::ui
