// Thinks about the game in the background. No call waits for it, and it stops by itself.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/worker.hpp"
#include "games/fruitdrop/analysis_cache.hpp"
#include "games/fruitdrop/par.hpp"
#include "games/fruitdrop/review.hpp"

namespace fruitdrop {

enum class Clearable { Thinking, Yes, No, NotKnown };

class Coach {
public:
    /// Until this is called the coach does not think. `on_news` is called from its threads.
    void start(std::function<void()> on_news) { on_news_ = std::move(on_news); }

    /// Turns to `game`'s present position, unless it is there already.
    void follow(const Game& game);
    void rest();

    // All about the position last followed.
    /// Has no best plan until the exact search has had its turn.
    [[nodiscard]] Knowledge knowledge() const;
    /// Yes only with a line that clears it, and No only with a proof.
    [[nodiscard]] Clearable clearable() const;
    /// How many moves led to the last position known to be clearable, if the present one is not.
    [[nodiscard]] std::optional<std::size_t> last_clearable() const;
    [[nodiscard]] std::optional<Par> par() const;

    /// `game` is the one followed, and is over. The review is ready a few seconds later.
    void begin_review(const Game& game);
    [[nodiscard]] std::optional<Review> review() const;

    /// For tests and benchmarks.
    void wait_until_idle();

private:
    /// Shared with the tasks, so that one which is still stopping has somewhere to write.
    struct Deal {
        explicit Deal(const Game& game) : fresh(game.restarted()), book(game.rules(), game.style()) {}

        const Game fresh;
        Book book;
        std::mutex mutex;
        std::optional<Par> par;
        std::optional<Review> review;
    };

    void turn_to_deal(const Game& game);
    void think(Deal& deal, const Position& position, const std::stop_token& stop) const;
    bool look_exactly(Deal& deal, const Position& position, const std::stop_token& stop) const;
    void look_for_clearing(Deal& deal, const Position& position, const std::stop_token& stop) const;

    std::function<void()> on_news_;
    std::shared_ptr<Deal> deal_;
    std::vector<Cell> moves_;
    /// Of the start, and of the position after each move.
    std::vector<Book::Key> keys_;
    bool over_ = false;
    /// Two, so that working out par never keeps a hint waiting.
    Worker deal_worker_;
    Worker move_worker_;
};

}  // namespace fruitdrop
