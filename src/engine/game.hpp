// One game of any type, as the session and the screen see it. GameOf implements it for a set of rules.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/level_info.hpp"
#include "engine/variant.hpp"
#include "store/rows.hpp"

namespace fruitdrop {

/// A game that is stuck is not over: undo or a shuffle can still win it.
enum class Status { Playing, Stuck, Won, Lost };

struct Challenge {
    /// The text that reads back as this challenge.
    std::string code;
    bool assisted = false;
};

class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual const Origin& origin() const = 0;
    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] bool is_over() const { return status() == Status::Won || status() == Status::Lost; }
    /// The moves or points so far. It is 0 in a game that is played against the clock.
    [[nodiscard]] virtual int count() const = 0;

    [[nodiscard]] virtual std::size_t move_count() const = 0;
    [[nodiscard]] virtual std::size_t undone_count() const = 0;
    [[nodiscard]] bool is_untouched() const { return move_count() + undone_count() == 0; }

    /// The moves that stand and then those that are undone, as the game's file spells them.
    [[nodiscard]] virtual std::vector<std::string> move_words() const = 0;

    /// Plays a move as the game's file spells it. Returns false, and changes nothing, if it is illegal.
    virtual bool play_word(std::string_view move) = 0;
    /// Undoes or redoes until `moves` stand, or as many as there are.
    virtual void seek(std::size_t moves) = 0;
    /// A copy with the same start and no moves.
    [[nodiscard]] virtual std::unique_ptr<Game> fresh_copy() const = 0;

    /// The game's file, which its GameType reads back.
    [[nodiscard]] virtual std::string text() const = 0;
    /// Two games have the same key if they start from the same board.
    [[nodiscard]] virtual std::string board_key() const = 0;
    /// A puzzle with one solution is also known by that, since seeing it is help however one came to it.
    [[nodiscard]] virtual std::string answer_key() const = 0;
    /// The table in which its results are compared.
    [[nodiscard]] virtual store::Table table() const = 0;
    /// Adds any figures of its own to its result.
    virtual void add_details(store::Result& /*result*/) const {}

    /// The goals, and any other parts of a level, that the game's file gives.
    [[nodiscard]] const LevelInfo& level_info() const { return level_info_; }
    void set_level_info(LevelInfo info) { level_info_ = std::move(info); }
    /// This is asked only of a type that has goals or levels.
    [[nodiscard]] virtual GoalProgress progress_to(const Goal& /*goal*/) const { return {}; }
    /// Set if it was read from someone's challenge, whose moves it holds.
    [[nodiscard]] virtual std::optional<Challenge> challenge() const { return std::nullopt; }

    /// The marks that its file came with.
    [[nodiscard]] const store::AttemptInfo& marks() const { return marks_; }
    void set_marks(store::AttemptInfo marks) { marks_ = std::move(marks); }

protected:
    Game() = default;
    Game(const Game&) = default;
    Game(Game&&) = default;
    Game& operator=(const Game&) = default;
    Game& operator=(Game&&) = default;

private:
    LevelInfo level_info_;
    store::AttemptInfo marks_;
};

/// What a Session has just done to its game.
struct Change {
    enum class Type { Moved, Undone, Opened, WentBack, WentForward };

    Type type = Type::Opened;
    /// The move ended the game with a better result than any other in its table.
    bool new_best = false;

    [[nodiscard]] bool is_within_game() const { return type == Type::Moved || type == Type::Undone; }
};

}  // namespace fruitdrop
