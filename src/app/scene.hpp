// One screen of the program, and the stack that they are shown from.
#pragma once

#include <memory>
#include <vector>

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

class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene) {
        if (!scenes_.empty()) top().covered();
        scenes_.push_back(std::move(scene));
    }

    /// The first scene stays.
    void pop() {
        if (depth() == 0) return;
        // A scene closes itself from its own handle(), so it has to outlive this call.
        closed_.push_back(std::move(scenes_.back()));
        scenes_.pop_back();
    }

    void pop_all() {
        while (depth() > 0) pop();
    }

    void destroy_closed() { closed_.clear(); }

    [[nodiscard]] Scene& top() const { return *scenes_.back(); }
    [[nodiscard]] int depth() const { return static_cast<int>(scenes_.size()) - 1; }

private:
    std::vector<std::unique_ptr<Scene>> scenes_;
    std::vector<std::unique_ptr<Scene>> closed_;
};

}  // namespace fruitdrop::app
