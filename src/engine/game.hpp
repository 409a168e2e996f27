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
    /// The challenge code, from which the same challenge can be read again.
    std::string code;
    bool assisted = false;
};

class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual const Origin& origin() const = 0;
    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] bool is_over() const { return status() == Status::Won || status() == Status::Lost; }
    /// Returns the moves or points so far, or 0 in a game that is played against the clock.
    [[nodiscard]] virtual int count() const = 0;

    [[nodiscard]] virtual std::size_t move_count() const = 0;
    [[nodiscard]] virtual std::size_t undone_count() const = 0;
    [[nodiscard]] bool is_untouched() const { return move_count() + undone_count() == 0; }

    /// Lists the played moves and then the undone moves, as the game's file spells them.
    [[nodiscard]] virtual std::vector<std::string> move_words() const = 0;

    /// Plays a move as the game's file spells it. Returns false, and changes nothing, if it is illegal.
    virtual bool play_word(std::string_view move) = 0;
    /// Undoes or redoes until `moves` moves have been played, or until there is nothing left to redo.
    virtual void seek(std::size_t moves) = 0;
    /// Returns a copy with the same start and no moves.
    [[nodiscard]] virtual std::unique_ptr<Game> fresh_copy() const = 0;

    /// Returns the text of the game's file, which GameType::read() accepts.
    [[nodiscard]] virtual std::string text() const = 0;
    /// Two games have the same key if they start from the same board.
    [[nodiscard]] virtual std::string board_key() const = 0;
    /// Identifies a puzzle by its only solution, since seeing that is help whichever board led to it.
    [[nodiscard]] virtual std::string answer_key() const = 0;
    /// Returns the score table in which this game's results are compared.
    [[nodiscard]] virtual store::Table table() const = 0;
    /// Adds the figures that only this type of game has to a result that is about to be stored.
    virtual void add_details(store::Result& /*result*/) const {}

    /// Returns the goals, and any other parts of a level, that the game's file gives.
    [[nodiscard]] const LevelInfo& level_info() const { return level_info_; }
    void set_level_info(LevelInfo info) { level_info_ = std::move(info); }
    /// Returns the name that a person has given to this board, which is mostly empty.
    [[nodiscard]] virtual std::string name() const { return level_info_.name; }
    /// Reports the progress toward `goal`. Only a game that has goals or levels needs to override this.
    [[nodiscard]] virtual GoalProgress progress_to(const Goal& /*goal*/) const { return {}; }
    /// Returns the challenge that the game was read from, if any. The game then holds the sender's moves.
    [[nodiscard]] virtual std::optional<Challenge> challenge() const { return std::nullopt; }

    /// Returns the marks, such as "hint" or "undo", that the game's file came with.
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
    /// Whether the move ended the game with a better result than any other in its score table.
    bool new_best = false;

    [[nodiscard]] bool is_within_game() const { return type == Type::Moved || type == Type::Undone; }
};

}  // namespace fruitdrop
