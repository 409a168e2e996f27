#include "shell/screen/screen_stack.hpp"

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

ScreenStack::ScreenStack(AppContext& context) : context_(context) {}

ScreenStack::~ScreenStack() = default;

GameScreen& ScreenStack::screen_of(const GameEntry& entry, std::unique_ptr<Game> first) {
    for (const std::unique_ptr<GameScreen>& screen : games_) {
        if (&screen->entry() == &entry) return *screen;
    }
    return *games_.emplace_back(std::make_unique<GameScreen>(context_, entry, std::move(first)));
}

GameScreen& ScreenStack::screen_of(const GameEntry& entry) {
    return screen_of(entry, nullptr);
}

void ScreenStack::turn_to(GameScreen& screen) {
    pop_all();
    if (shown_ != nullptr && shown_ != &screen) {
        shown_->covered();
        shown_->advisor().rest();
        ++turns_;
    }
    shown_ = &screen;
    context_.settings().last_game = screen.entry().type.name;
    context_.needs_layout = true;
}

void ScreenStack::push(std::unique_ptr<Page> page) {
    pages_.empty() ? game().covered() : pages_.back()->covered();
    context_.messages.dismiss(context_.now);
    pages_.push_back(std::move(page));
    note_turn();
}

void ScreenStack::pop() {
    if (pages_.empty()) return;
    closed_.push_back(std::move(pages_.back()));
    pages_.pop_back();
    note_turn();
}

void ScreenStack::note_turn() {
    ++turns_;
    context_.backdrop.lay_map(std::nullopt);
    context_.needs_layout = true;
}

void ScreenStack::pop_all() {
    while (!pages_.empty()) pop();
}

void ScreenStack::destroy_closed() {
    closed_.clear();
}

}  // namespace fruitdrop
