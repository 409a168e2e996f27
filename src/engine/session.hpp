// A player's recent games of one type, with their clocks, goals and results. Every change is saved, and then
// returned to the caller. A call that changes nothing returns nullopt.
#pragma once

#include <chrono>

#include "engine/autosave.hpp"
#include "engine/recent_games.hpp"

namespace fruitdrop {

/// Whether an undo or redo may cross into another recent game. A key that is held down may not.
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
    /// Returns the latest game that is not a level or a daily board, or null. New games copy its options.
    [[nodiscard]] const Game* model_game() const;
    /// Returns the variant of model_game(), or a new player's variant, with a value for every option.
    [[nodiscard]] Variant model_variant() const;

    /// Returns where the current level is in the Journey, if it is in the Journey.
    [[nodiscard]] std::optional<LevelPlace> level_place() const {
        return find_level(type_.chapters(), info().level);
    }
    [[nodiscard]] const Level* level() const;
    /// Whether the game is a level of any sort, which is played for its stars and sets no best.
    [[nodiscard]] bool is_level() const { return info().level != 0; }
    /// Returns the name, lesson and goals from the Journey's level or the game's file. Most games have none.
    [[nodiscard]] const LevelInfo& level_info() const;
    [[nodiscard]] std::span<const Goal> goals() const { return level_info().goals; }
    [[nodiscard]] std::span<const GoalProgress> progress() const { return progress_; }
    [[nodiscard]] int goals_met() const;
    /// A game with goals is over as soon as each is met or missed, and is won if any is met.
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_won() const {
        return goals().empty() ? game().status() == Status::Won : goals_met() > 0;
    }
    /// A game with three goals has a star for each that is met. A game with no goals has stars by its score,
    /// once the star marks are known.
    [[nodiscard]] std::optional<int> stars() const;
    /// Only a game of points has a par that can be beaten.
    [[nodiscard]] bool has_beaten_par() const {
        return type_.facts.measure == Measure::Points && info().par && figure() > *info().par;
    }
    /// Returns the moves, seconds or points so far, whichever the game is measured by.
    [[nodiscard]] int figure() const;
    /// The score table holds the unassisted results that this game is compared with.
    [[nodiscard]] store::Table table() const;
    [[nodiscard]] const std::optional<store::Standing>& best() const { return best_; }
    [[nodiscard]] std::optional<int> best_score() const {
        return best_ ? std::optional(best_->score) : std::nullopt;
    }
    [[nodiscard]] bool is_on_the_clock() const;
    /// Whether the player has asked for help in this try, after which a solver's verdicts may be shown.
    [[nodiscard]] bool has_asked_for_help() const { return info().used_hint; }
    /// Returns the stars that this try has won on a level, and whether it has won the crown.
    [[nodiscard]] store::LevelStars level_stars() const;

    [[nodiscard]] bool has_earlier_game() const { return recent_.index() > 0; }
    /// Undo stops at the start of a level, so that one press too many does not leave the level.
    [[nodiscard]] bool can_undo() const {
        return game().move_count() > 0 || (has_earlier_game() && !is_level());
    }
    /// A level that has had help is worth starting afresh even before its first move.
    [[nodiscard]] bool can_restart() const {
        return game().move_count() > 0 || (is_level() && info().assisted);
    }
    [[nodiscard]] bool can_redo() const {
        return (game().undone_count() > 0 && !is_over()) || recent_.has_later();
    }

    /// Plays a move, spelled as in the game's file.
    std::optional<Change> play(std::string_view move);
    std::optional<Change> undo(Reach reach = Reach::AnyGame);
    std::optional<Change> redo(Reach reach = Reach::AnyGame);
    /// Undoes until only `moves` moves are left, which must be fewer than now.
    Change rewind(std::size_t moves);

    // The calls below switch to another attempt, and keep the present one among the recent games.
    /// Opens a game. A challenge starts afresh with a score to beat, and a daily board is recognised as one.
    /// An unplayed game with goals is a level, and goes on the shelf unless it is a recent puzzle of the day.
    /// The player's own moves continue the try that they came from, and anyone else's count as help.
    Change open(std::unique_ptr<Game> game);
    /// Starts `game` afresh, as the same daily board, level or challenge that `like` was.
    Change try_again(const Game& game, const store::AttemptInfo& like);
    std::optional<Change> restart();
    Change deal_another();
    /// Playing a level or a daily board continues an unfinished try at it, if there is one.
    Change play_level(int id);
    Change play_daily(Date date, const Variant& played = {});
    Change play_puzzle(Date date);
    /// Plays a level that is still being made, and so stores no stars.
    Change test_level(std::unique_ptr<Game> level);
    std::optional<Change> return_to_earlier_game();
    /// Goes back to the attempt that `stored` holds, however long ago it was left.
    std::optional<Change> resume(const store::SavedGame& stored);
    /// Drops a stored game that the player has deleted. Returns a change only if that game was on screen.
    std::optional<Change> discard(std::int64_t stored_id);

    /// Records that the player has asked for something that a solver knows, such as a hint.
    void note_help();
    /// Records that the player can see the board.
    void note_on_screen();
    /// Records that the game has been written to a file, which the player may open again at any time.
    void note_saved_as_file();
    void note_par(int par, const std::optional<store::StarMarks>& marks = {});
    /// Counts time in which the player could see the board.
    void add_time(std::chrono::milliseconds time);
    /// Takes in what the store has done in the background: late writes, or replacing a damaged file.
    void keep_up_with_store();

private:
    [[nodiscard]] std::unique_ptr<Game> next_deal() const;
    Change begin(std::unique_ptr<Game> game, store::AttemptInfo info);
    Change add_attempt(Attempt attempt);
    Change resume_or_begin(std::unique_ptr<Game> game, const store::AttemptInfo& like);
    std::optional<Change> go_to(std::size_t index);
    Change go_on_with(const store::SavedGame& own, std::unique_ptr<Game> game);
    [[nodiscard]] bool is_timed() const { return type_.facts.measure == Measure::Seconds; }
    [[nodiscard]] bool has_begun(const store::AttemptInfo& tried) const;
    void note_beginning();
    void update_marks(Attempt& attempt);
    void track_goals();
    Change after_move();
    void record_level();
    bool record_finish();
    Change finish_change(Change change);
    void save();
    std::optional<store::Standing> look_up_best(std::int64_t except = 0);
    bool raise_best_to(const std::optional<store::Standing>& standing);

    Profile& profile_;
    const GameType& type_;
    Autosave autosave_;
    RecentGames recent_;
    std::optional<store::Standing> best_;
    std::vector<GoalProgress> progress_;
    /// Straight after Undo has gone back to an earlier game, Redo returns to the later game.
    bool just_went_back_ = false;
    store::Revision seen_;
};

}  // namespace fruitdrop
