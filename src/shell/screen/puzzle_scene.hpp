// Joins the play screen of the other puzzles to one puzzle's games, saves and results.
#pragma once

#include "engine/puzzle_filing.hpp"
#include "shell/pages/choose_page.hpp"
#include "shell/pages/daily_page.hpp"
#include "shell/pages/scores_page.hpp"
#include "shell/puzzle_list.hpp"
#include "shell/screen/puzzle_frame.hpp"

namespace fruitdrop::app {

template <typename AnyPuzzle>
class PuzzleScene : public PuzzleFrame {
public:
    using Puzzle = AnyPuzzle;
    using AnyGame = PuzzleGame<Puzzle>;

    [[nodiscard]] std::optional<ui::Time> running_clock() const override {
        const bool on_show = Puzzle::kMeasure == Measure::Seconds || shell_.settings().shows_clock;
        if (!on_show || !ledger_.is_on_the_clock()) return std::nullopt;
        return ui::Time(ledger_.session().attempt().how.milliseconds);
    }

    void add_time(ui::Time time) override { ledger_.add_time(time); }

    std::vector<ui::Button> menu() override {
        using ui::Action;
        const auto show_daily = [this] {
            shell_.show<DailyPage>(name(), Puzzle::kMeasure, [this](Date date) { ledger_.play_daily(date); });
        };
        return {{tr("Choose a game"), Action::ChooseGame, [this] { show_choices(); }},
                {tr("Daily board"), Action::Daily, show_daily},
                {tr("Scores"), Action::Scores, [this] { show_scores(); }},
                earlier_game_button(),
                help_button(),
                fruit_drop_button()};
    }

    void open_text(std::string_view text, const std::string& file_name) override {
        AnyGame opened = AnyGame::read(text, {game().origin().variant, fresh_seed(), file_name});
        // A file does not hold the time that its moves took.
        if (Puzzle::kMeasure == Measure::Seconds && opened.moves().size() + opened.undone_moves().size() > 0)
            opened.set_apart();
        pause();
        session().open(std::move(opened));
    }

    [[nodiscard]] std::string text_to_share() const override { return game().write(); }
    [[nodiscard]] FileToSave file_to_save() const override { return {name() + "-", ".txt", game().write()}; }

protected:
    using Change = ChangeTo<AnyGame>;

    PuzzleScene(Shell& shell, const PuzzleEntry& entry, int details_units)
        : PuzzleFrame(shell, entry, details_units), ledger_(shell.player, std::nullopt) {
        session().listen([this](const Change& change) {
            announce(change.type);
            show(change);
        });
    }

    /// Starts the board's motion and sound for a change that has already been made.
    virtual void show(const Change& change) = 0;

    Ledger<AnyGame>& ledger() { return ledger_; }
    SessionOf<AnyGame>& session() { return ledger_.session(); }
    [[nodiscard]] const AnyGame& game() const { return ledger_.session().game(); }
    [[nodiscard]] const typename Puzzle::Position& position() const { return game().position(); }

    [[nodiscard]] Progress progress() const override {
        const SessionOf<AnyGame>& now = ledger_.session();
        return {game().origin(),         now.attempt().how,
                game().standing(),       Filing<AnyGame>::figure_of(now.attempt()),
                ledger_.best(),          ledger_.best_of_others(),
                !game().moves().empty(), now.can_undo(),
                now.can_redo()};
    }

    void undo(Reach reach) override { session().undo(reach); }
    void redo(Reach reach) override { session().redo(reach); }
    void restart() override { session().restart(); }
    void deal_another() override { session().deal_another(); }

    ui::Button earlier_game_button() {
        return {tr("Earlier game"), ui::Action::PreviousGame, shell_.on_the_board([this] {
                    pause();
                    session().return_to_earlier_game();
                }),
                session().has_earlier_game()};
    }

private:
    void show_choices() final {
        shell_.show<ChoosePage>(entry(), game().origin().variant,
                                [this](const Variant& variant, std::uint64_t seed) {
                                    session().open(AnyGame::deal(variant, seed));
                                });
    }

    void show_scores() {
        const auto title_of = [this](const store::Table& table) {
            return entry().describe(read_variant(table.rules));
        };
        const auto try_again = [this](const store::Result& result) {
            session().open(AnyGame::read(result.text).restarted(), result.how);
            shell_.scenes.pop_all();
        };
        shell_.show<ScoresPage>(
            Scoring{Filing<AnyGame>::table_of(game()), Puzzle::kMeasure, title_of, try_again});
    }

    Ledger<AnyGame> ledger_;
};

/// `entry`, with what follows from its scene and its rules.
template <typename AnyScene>
PuzzleEntry entry_for(PuzzleEntry entry) {
    using AnyGame = typename AnyScene::AnyGame;
    entry.name = AnyScene::Puzzle::kName;
    entry.measure = AnyScene::Puzzle::kMeasure;
    entry.options = AnyScene::Puzzle::options();
    entry.open = [](Shell& shell) -> std::unique_ptr<GameScene> { return std::make_unique<AnyScene>(shell); };
    entry.game_text = [](const std::optional<std::string>& file, const Wish& wish) {
        return (file ? AnyGame::read(*file, wish) : AnyGame::deal(wish.variant, wish.seed)).write();
    };
    return entry;
}

}  // namespace fruitdrop::app
