// Fruit Drop, perhaps one of the other puzzles in front of it, and any pages in front of that.
#pragma once

#include <memory>
#include <vector>

#include "shell/screen/game_screen.hpp"

namespace fruitdrop::app {

class SceneStack {
public:
    void begin_with(std::unique_ptr<GameScene> fruit_drop) { fruit_drop_ = std::move(fruit_drop); }

    /// Closes the pages and any puzzle. With no `puzzle`, Fruit Drop shows again.
    void turn_to(std::unique_ptr<GameScene> puzzle) {
        pop_all();
        game().covered();
        if (puzzle_) closed_.push_back(std::move(puzzle_));
        puzzle_ = std::move(puzzle);
    }

    void push(std::unique_ptr<Scene> page) {
        top().covered();
        pages_.push_back(std::move(page));
    }

    void pop() {
        if (pages_.empty()) return;
        // A scene closes itself from its own handle(), so it has to outlive this call.
        closed_.push_back(std::move(pages_.back()));
        pages_.pop_back();
    }

    void pop_all() {
        while (!pages_.empty()) pop();
    }

    void destroy_closed() { closed_.clear(); }

    [[nodiscard]] GameScene& fruit_drop() const { return *fruit_drop_; }
    [[nodiscard]] bool is_on_a_puzzle() const { return puzzle_ != nullptr; }
    [[nodiscard]] GameScene& game() const { return puzzle_ ? *puzzle_ : *fruit_drop_; }
    [[nodiscard]] Scene& top() const { return pages_.empty() ? game() : *pages_.back(); }
    /// How many pages are open.
    [[nodiscard]] int depth() const { return static_cast<int>(pages_.size()); }

private:
    std::unique_ptr<GameScene> fruit_drop_;
    std::unique_ptr<GameScene> puzzle_;
    std::vector<std::unique_ptr<Scene>> pages_;
    std::vector<std::unique_ptr<Scene>> closed_;
};

}  // namespace fruitdrop::app
