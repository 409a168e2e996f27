#include "ui/drops.hpp"

#include <utility>

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

std::optional<Dropped> Drops::handle(const SDL_Event& event) {
    using Text = Owned<char, SDL_free>;
    switch (event.type) {
        case SDL_DROPFILE: return Dropped{Text(event.drop.file).get(), true};
        case SDL_DROPTEXT: text_.append(Text(event.drop.file).get()).append("\n"); break;
        case SDL_DROPBEGIN: is_under_way_ = true; break;
        case SDL_DROPCOMPLETE: is_under_way_ = false; break;
        default: break;
    }
    if (is_under_way_ || text_.empty()) return std::nullopt;
    return Dropped{std::exchange(text_, {})};
}

}  // namespace fruitdrop::ui
