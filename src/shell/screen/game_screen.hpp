// The screen on which any game is played. It joins a session, an advisor and a board view, and gives them a
// panel whose buttons share the focus with the board.
#pragma once

#include "shell/screen/board_view.hpp"
#include "shell/screen/daily_record.hpp"
#include "shell/screen/ending_card.hpp"
#include "shell/screen/game_entry.hpp"
#include "shell/screen/play_layout.hpp"
#include "shell/screen/reward_news.hpp"
#include "ui/form.hpp"

namespace fruitdrop {

/// Asks whether the player wants help at the cost of a best score, and calls `give` if they do. `lead` is a
/// sentence that says what the help is, where that is not plain.
void ask_before_help(AppContext& context, ui::Action key, std::function<void()> give,
                     const std::string& lead = "");

class GameScreen final {
public:
    /// Starts on `first` if there is one, else on the game in progress.
    GameScreen(AppContext& context, const GameEntry& entry, std::unique_ptr<Game> first);

    // Input, update, layout and drawing are the four stages of a frame.
    void handle(const ui::Input& input, const ui::Viewport& viewport);
    void update();
    void lay_out(const ui::Viewport& viewport);
    void draw(ui::Painter& painter, const ui::Viewport& viewport);

    /// Plays a move as the game's file spells it. Returns false if it is illegal.
    bool play(std::string_view move) { return show(session_.play(move)); }
    void undo(Reach reach = Reach::AnyGame) { show(session_.undo(reach)); }
    void redo() { show(session_.redo()); }
    void discard(std::int64_t stored_id) { show(session_.discard(stored_id)); }

    /// Closes any pages, calls a member of Session that changes the game, and shows what it did.
    template <typename Member, typename... Values>
    void change_game(Member member, Values&&... values) {
        context_.screens.turn_to(*this);
        view_->pause(/*is_covered=*/false);
        show((session_.*member)(std::forward<Values>(values)...));
    }

    /// Keeps the advisor on the present position and polls its results, even while a page is in front.
    void update_advisor();
    /// Tells the screen that a page or another game has come in front of it.
    void covered();
    /// Counts time in which the player could see the board.
    void add_time(ui::Time time);
    /// Brings the ending card up once the board has settled. A triumph is celebrated when its stars have
    /// landed.
    void start_ending(ui::Time settled, bool triumph);
    void focus_on_board() { form_.set_focus(std::nullopt); }
    void focus_on_keypad() { form_.set_focus(form_.size() - panel_.keypad.size()); }

    [[nodiscard]] AppContext& context() const { return context_; }
    [[nodiscard]] const GameEntry& entry() const { return entry_; }
    Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Advisor& advisor() const { return *advisor_; }
    template <typename AnyAdvisor>
    [[nodiscard]] AnyAdvisor& advisor_as() const {
        return static_cast<AnyAdvisor&>(*advisor_);
    }
    [[nodiscard]] BoardView& view() const { return *view_; }

    /// Returns the panel as the last update left it.
    [[nodiscard]] const Panel& panel() const { return panel_; }
    /// Names the painting behind the game. A player who has chosen the plain sky has it behind levels too.
    [[nodiscard]] std::string place() const;
    /// Returns the middle of a goal's picture, to which the things that count toward it fly.
    [[nodiscard]] ui::Point goal_centre(std::size_t goal) const {
        return goal < goal_centres_.size() ? goal_centres_[goal] : layout_.details.centre();
    }
    /// Returns the text that follows the program's name in the window's title.
    [[nodiscard]] std::string window_caption() const;
    [[nodiscard]] const std::vector<ui::Control>& controls() const { return form_.controls(); }
    [[nodiscard]] std::optional<std::size_t> focus() const { return form_.focus(); }
    [[nodiscard]] const RewardBanner* banner() const { return rewards_.banner(); }
    [[nodiscard]] bool has_ending() const { return ending_.has_value(); }
    /// Whether an ending or a choice stands where the board will be once the player has pressed one of its
    /// buttons.
    [[nodiscard]] bool has_cards_over_board() const { return has_ending() || !panel_.choice.cards.empty(); }
    [[nodiscard]] bool board_has_focus() const { return !form_.focus() && !session_.is_over(); }
    [[nodiscard]] const ui::MessageAreas& message_areas() const { return layout_.messages; }
    [[nodiscard]] ui::Time next_change() const {
        return std::min({view_->next_change(), ending_card_.next_change(), rewards_.next_change()});
    }
    /// Returns when a running clock next passes a second, if the clock is on screen or is the score.
    [[nodiscard]] ui::Time next_clock_tick() const;

    /// Every kind of help goes through this call, which asks first if it would cost a best score, records the
    /// help, and calls `give`. `key` is the key of the button that was pressed.
    void with_help(ui::Action key, const std::function<void()>& give);
    /// Makes the Hint button. After a press, the hint is shown as soon as the advisor has one. While a hint
    /// has a further step, `next_step` names it.
    ui::Button hint_button(const std::string& next_step = "");
    /// An enabled Rewind would reveal a mistake, so `can_rewind` shows only after help has been asked for.
    ui::Button rewind_button(const std::function<bool()>& can_rewind, const std::function<void()>& rewind);

private:
    void handle_command(const ui::Command& command, const ui::Viewport& viewport);
    bool show(const std::optional<Change>& change);
    void show_wanted_hints();
    void describe_panel();
    void read_ending();
    void place_board(const ui::Viewport& viewport);
    void add_controls();
    void announce(const Change& change);
    /// A timed board is hidden while its clock is stopped.
    [[nodiscard]] bool is_hidden() const;

    AppContext& context_;
    const GameEntry& entry_;
    Session session_;
    std::unique_ptr<Advisor> advisor_;
    std::unique_ptr<BoardView> view_;
    Panel panel_;
    PlayLayout layout_;
    /// The middle of each goal's picture, in the present layout.
    std::vector<ui::Point> goal_centres_;
    ui::Form form_;
    /// An ending reads the store, so it is worked out with the layout and not for every frame.
    std::optional<Ending> ending_;
    EndingCard ending_card_{context_};
    bool is_new_best_ = false;
    /// On a daily board, the record is read again whenever the store has changed or another game has begun.
    DailyRecord daily_;
    std::optional<store::Revision> daily_read_at_;
    bool was_over_;
    bool is_played_by_keys_ = false;
    /// Counts the presses of Hint that are waiting for the advisor. A hint may have two steps.
    int hints_wanted_ = 0;
    RewardNews rewards_{context_};
    /// Input that was meant for a game that has just ended must not press the buttons of its ending.
    ui::Time ended_at_ = -std::chrono::hours(1);
};

}  // namespace fruitdrop
