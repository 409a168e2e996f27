// One screen of the program.
#pragma once

#include "ui/input.hpp"
#include "ui/screen.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {
class Painter;
}

namespace fruitdrop::app {

class Scene {
public:
    Scene() = default;
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// Lays the scene out. Called before each handle() and draw().
    virtual void arrange(const ui::Screen& screen) = 0;
    virtual void handle(const ui::Input& input, const ui::Screen& screen) = 0;
    virtual void draw(ui::Painter& painter, const ui::Screen& screen) = 0;

    /// When it must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const { return ui::kNever; }
    /// Where messages hide the least.
    [[nodiscard]] virtual ui::Rect message_area() const = 0;
    /// Another scene has opened over this one.
    virtual void covered() = 0;
};

}  // namespace fruitdrop::app
