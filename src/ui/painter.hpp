// Everything that views draw with: shapes, images and text.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ui/canvas.hpp"
#include "ui/font.hpp"
#include "ui/lettering.hpp"

namespace fruitdrop::ui {

struct TextStyle {
    int size = 0;
    Color color;
    Align align = Align::Left;
};

class Painter {
public:
    /// A watcher is told of each text drawn, with the pixels that it takes and the box that it was given.
    using TextWatcher = std::function<void(const std::string& text, Rect taken, Rect box)>;

    Painter(SDL_Renderer* renderer, std::string_view font_file);

    /// In this frame, text is up to `text_growth` times the size asked for, where its box has the room.
    void begin_frame(Extent pixels, double text_growth = 1);
    /// Nothing reaches the renderer until this is called.
    void end_frame() { canvas_.paint({window_.w, window_.h}); }
    /// Makes the next frame paint the whole window.
    void forget_last_frame() { canvas_.forget(); }
    ImageCache& images() { return images_; }
    void clip(std::optional<Rect> area) { clip_ = window_.within(area.value_or(window_)); }

    void fill(Rect rect, Color color);
    void rounded(Rect rect, int radius, Color color);
    void pill(Rect rect, Color color) { rounded(rect, std::min(rect.w, rect.h) / 2, color); }
    void outline(Rect rect, int radius, int thickness, Color color);
    void disc(Point centre, int diameter, Color color);

    void image(const Image& image, Point corner, Color tint = kWhite);
    void copy(const Image& image, Rect part, Point corner, Color tint = kWhite);
    /// Draws an SVG in a square of `side` pixels. `name` identifies the picture in the cache.
    void sprite(const std::string& name, std::string_view svg, Point centre, int side, Color tint = kWhite);

    /// Draws one line, centred in the box's height, and returns the place that it takes.
    Rect text(const std::string& text, Rect box, const TextStyle& style);
    /// Draws wrapped lines from the top of the box, and returns the place that they take.
    Rect paragraph(const std::string& text, Rect box, const TextStyle& style);
    /// Draws one outlined line as near to `centre` as it can be while it lies in `box`.
    void lettering(const std::string& text, Point centre, Rect box, const Lettering& style);
    [[nodiscard]] Extent measure_text(const std::string& text, int size);
    [[nodiscard]] Extent measure_paragraph(const std::string& text, Extent box, const TextStyle& style);

    /// Says in words what has just been drawn in `box`, for a picture whose own text makes no sense alone.
    /// `make_words` is called only if something is listening, as on the desktop nothing is.
    template <typename MakeWords>
    void caption(const MakeWords& make_words, Rect box) const {
        if (caption_watcher_) caption_watcher_(make_words(), box, box);
    }

    void watch_text(TextWatcher text_watcher, TextWatcher caption_watcher = {}) {
        text_watcher_ = std::move(text_watcher);
        caption_watcher_ = std::move(caption_watcher);
    }

private:
    void add(Stroke stroke);
    void fill_by_copying(Rect rect, Color color);
    const Image& ring(int diameter, int thickness, Color color);
    const Image& line_image(const std::string& text, int size, int width, Color color);
    const Image& paragraph_image(const std::string& text, Extent box, const TextStyle& style);
    void corners(Rect rect, int radius, int thickness, Color color);
    Rect place_text(const std::string& text, const Image& picture, Rect box, int top, const TextStyle& style);

    Canvas canvas_;
    Rect window_;
    Rect clip_;
    double text_growth_ = 1;
    Font font_;
    ImageCache images_;
    TextWatcher text_watcher_;
    TextWatcher caption_watcher_;
};

}  // namespace fruitdrop::ui
