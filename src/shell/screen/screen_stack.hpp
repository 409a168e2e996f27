// The screen of the game being played, and any pages in front of it.
#pragma once

#include <memory>
#include <vector>

namespace fruitdrop {

struct AppContext;
struct GameEntry;
class Game;
class GameScreen;
class Page;

class ScreenStack {
public:
    explicit ScreenStack(AppContext& context);
    ~ScreenStack();

    /// A screen is made when it is first asked for, on `first` if that is given. It is then kept, so that
    /// coming back to a game never waits for the store.
    GameScreen& screen_of(const GameEntry& entry, std::unique_ptr<Game> first);
    GameScreen& screen_of(const GameEntry& entry);
    /// Closes the pages and shows `screen`.
    void turn_to(GameScreen& screen);

    void push(std::unique_ptr<Page> page);
    void pop();
    void pop_all();
    /// Frees the closed pages. A page closes itself from its own handler, so it cannot be freed at once.
    void destroy_closed();

    [[nodiscard]] GameScreen& game() const { return *shown_; }
    [[nodiscard]] const std::vector<std::unique_ptr<GameScreen>>& games() const { return games_; }
    /// Returns the page in front, or null if the game is in front.
    [[nodiscard]] Page* page() const { return pages_.empty() ? nullptr : pages_.back().get(); }
    [[nodiscard]] int depth() const { return static_cast<int>(pages_.size()); }

    /// Counts how often another screen has come to the front.
    [[nodiscard]] int turns() const { return turns_; }

private:
    void note_turn();

    AppContext& context_;
    std::vector<std::unique_ptr<GameScreen>> games_;
    GameScreen* shown_ = nullptr;
    int turns_ = 0;
    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<std::unique_ptr<Page>> closed_;
};

}  // namespace fruitdrop
