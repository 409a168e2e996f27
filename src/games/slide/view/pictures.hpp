// The pictures that the sliding puzzle is cut from.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::slide {

class Pictures {
public:
    explicit Pictures(AppContext& context) : context_(context) { look_for_own(); }

    /// Reads the kept picture, the first time that it is the one chosen.
    void look_for_own();

    /// The chosen picture. None for numbers alone, or if the player's own is chosen and there is none.
    const ui::Image* chosen(ui::Painter& painter, int side) const;

    /// Chooses the picture at `path`, and keeps a copy with the player's data. Throws an InputError.
    void adopt(const std::filesystem::path& path);

private:
    [[nodiscard]] std::string chosen_name() const;
    void read_own(const std::filesystem::path& path);
    [[nodiscard]] std::optional<std::filesystem::path> kept_path() const;

    AppContext& context_;
    ui::Surface own_;
    /// Tells one own picture from another in the cache.
    std::int64_t own_hash_ = 0;
    bool looked_for_own_ = false;
};

}  // namespace fruitdrop::slide
