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
    /// The latest game so far that is not a level or a daily board, if there is one. New games are dealt like
    /// it.
    [[nodiscard]] const Game* model_game() const;
    /// That game's variant, or the one for a new player, with a value for every option.
    [[nodiscard]] Variant model_variant() const;

    /// The level being played, if one is.
    [[nodiscard]] std::optional<LevelPlace> level_place() const {
        return find_level(type_.chapters(), info().level);
    }
    [[nodiscard]] const Level* level() const;
    /// The name, lesson and goals of the Journey's level or of the game's own file. Most games have none.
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
    /// The moves, seconds or points so far.
    [[nodiscard]] int figure() const;
    /// The table of this board's unassisted results, and the best result in it.
    [[nodiscard]] store::Table table() const;
    [[nodiscard]] const std::optional<store::Standing>& best() const { return best_; }
    [[nodiscard]] std::optional<int> best_score() const {
        return best_ ? std::optional(best_->score) : std::nullopt;
    }
    [[nodiscard]] bool is_on_the_clock() const;
    /// Whether a solver's verdicts on the position may show.
    [[nodiscard]] bool has_asked_for_help() const { return info().used_hint; }
    /// The stars that this try has won on a level, and its crown.
    [[nodiscard]] store::LevelStars level_stars() const;

    [[nodiscard]] bool has_earlier_game() const { return recent_.index() > 0; }
    /// Undo stops at the start of a level, where one press too many would leave it.
    [[nodiscard]] bool can_undo() const {
        return game().move_count() > 0 || (has_earlier_game() && info().level == 0);
    }
    /// A level that has had help is worth starting afresh even before its first move.
    [[nodiscard]] bool can_restart() const {
        return game().move_count() > 0 || (info().level != 0 && info().assisted);
    }
    [[nodiscard]] bool can_redo() const {
        return (game().undone_count() > 0 && !is_over()) || recent_.has_later();
    }

    /// Takes the move as the game's file spells it.
    std::optional<Change> play(std::string_view move);
    std::optional<Change> undo(Reach reach = Reach::AnyGame);
    std::optional<Change> redo(Reach reach = Reach::AnyGame);
    /// Undoes until `moves` stand, which is fewer than now.
    Change rewind(std::size_t moves);

    // Each of these starts an attempt, and keeps the present one within reach.
    /// A challenge starts afresh, with its score to beat. A daily board counts as one however it arrives. The
    /// player's own moves go on with the try that they came from, and anyone else's are help.
    Change open(std::unique_ptr<Game> game);
    /// Starts `game` afresh, as the same daily board, level or challenge that `like` was.
    Change try_again(const Game& game, const store::AttemptInfo& like);
    std::optional<Change> restart();
    Change deal_another();
    /// These two go on with a try that is unfinished, if there is one.
    Change play_level(int id);
    Change play_daily(Date date, const Variant& played = {});
    std::optional<Change> return_to_earlier_game();
    /// Goes back to the attempt that `stored` holds, however long ago it was left.
    std::optional<Change> resume(const store::SavedGame& stored);
    /// Lets go of a stored game that the player has deleted. There is a change only if it was on show.
    std::optional<Change> discard(std::int64_t stored_id);

    /// The player has asked for something that a solver knows.
    void note_help();
    /// The board is in front of the player.
    void note_on_screen();
    /// The game as it stands has been written to a file, which the player may open again at any time.
    void note_saved_as_file();
    void note_par(int par, const std::optional<store::StarMarks>& marks = {});
    /// Counts time in which the player could see the board.
    void add_time(std::chrono::milliseconds time);
    /// Takes in what the store has done in the background: late writes, or replacing a damaged file.
    void keep_up_with_store();

private:
    [[nodiscard]] std::unique_ptr<Game> next_deal() const;
    Change begin(std::unique_ptr<Game> game, store::AttemptInfo info);
    Change take_in_hand(Attempt attempt);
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
    Change saved(Change change);
    void save();
    std::optional<store::Standing> look_up_best(std::int64_t except = 0);
    bool raise_best_to(const std::optional<store::Standing>& standing);

    Profile& profile_;
    const GameType& type_;
    Autosave autosave_;
    RecentGames recent_;
    std::optional<store::Standing> best_;
    std::vector<GoalProgress> progress_;
    /// Straight after going back, Redo returns; otherwise it redoes this game's own moves first.
    bool just_went_back_ = false;
    store::Revision seen_;
};

}  // namespace fruitdrop
