// The games of one type that a player has in hand, with their clock, goal and results. Every change is saved,
// and then returned to the caller. A call that changes nothing returns none.
#pragma once

#include <chrono>

#include "engine/autosave.hpp"
#include "engine/recent_games.hpp"

namespace fruitdrop {

/// How far an undo or redo may go. A held key stays within the game.
enum class Reach { ThisGame, AnyGame };

class Session {
public:
    /// Starts on `game` if there is one, else on the game in progress, else on a new one.
    Session(Profile& profile, const GameType& type, std::unique_ptr<Game> game = nullptr);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const GameType& type() const { return type_; }
    [[nodiscard]] std::span<const Attempt> attempts() const { return recent_.all(); }
    [[nodiscard]] const Attempt& attempt() const { return recent_.current(); }
    [[nodiscard]] const store::AttemptInfo& info() const { return attempt().info; }
    [[nodiscard]] const Game& game() const { return *attempt().game; }
    /// The latest game so far that is not a level, if there is one. New games are dealt like it.
    [[nodiscard]] const Game* model_game() const;

    /// The goal of the level being played, if one is.
    [[nodiscard]] std::optional<Goal> goal() const;
    [[nodiscard]] bool is_won() const { return goal().value_or(Goal{}).is_met_by(game()); }
    /// Only a game of points has a par that can be beaten.
    [[nodiscard]] bool has_beaten_par() const {
        return type_.facts.measure == Measure::Points && info().par && figure() > *info().par;
    }
    /// The moves, seconds or points so far.
    [[nodiscard]] int figure() const;
    /// The table of this board's unassisted results, and the best score in it.
    [[nodiscard]] store::Table table() const;
    [[nodiscard]] std::optional<int> best() const { return best_; }
    [[nodiscard]] bool is_on_the_clock() const { return is_timed(attempt()); }

    [[nodiscard]] bool has_earlier_game() const { return recent_.index() > 0; }
    [[nodiscard]] bool can_undo() const { return game().move_count() > 0 || has_earlier_game(); }
    [[nodiscard]] bool can_redo() const { return game().undone_count() > 0 || recent_.has_later(); }

    /// Takes the move as the game's file spells it.
    std::optional<Change> play(std::string_view move);
    std::optional<Change> undo(Reach reach = Reach::AnyGame);
    std::optional<Change> redo(Reach reach = Reach::AnyGame);
    /// Undoes until `moves` stand, which is fewer than now.
    Change rewind(std::size_t moves);

    // Each of these starts an attempt, and keeps the present one within reach.
    Change open(std::unique_ptr<Game> game);
    /// Starts `game` afresh, as the same daily board or level that `like` was.
    Change try_again(const Game& game, const store::AttemptInfo& like);
    std::optional<Change> restart();
    Change deal_another();
    Change play_level(int number);
    /// Goes on with that day's board if it is in progress.
    std::optional<Change> play_daily(Date date);
    std::optional<Change> return_to_earlier_game();

    /// The player has seen a hint, a solution or an analysis, so any later finish of this board is assisted.
    void note_help();
    void note_par(int par);
    /// Counts time in which the player could see the board.
    void add_time(std::chrono::milliseconds time);
    /// Takes in what the store has done in the background: late writes, or replacing a damaged file.
    void keep_up_with_store();

private:
    [[nodiscard]] bool is_timed(const Attempt& attempt) const;
    [[nodiscard]] std::unique_ptr<Game> next_deal() const;
    Change begin(std::unique_ptr<Game> game, store::AttemptInfo info);
    std::optional<Change> go_to(std::size_t index);
    void classify(Attempt& attempt);
    void note_first_move(bool came_with_moves);
    Change after_move();
    bool record_finish();
    Change saved(Change change);
    void save();
    std::optional<int> look_up_best(std::int64_t except = 0);

    Profile& profile_;
    const GameType& type_;
    Autosave autosave_;
    RecentGames recent_;
    std::optional<int> best_;
    /// Straight after going back, Redo returns; otherwise it redoes this game's own moves first.
    bool just_went_back_ = false;
    store::Revision seen_;
};

}  // namespace fruitdrop
