// A screen on which a game is played: a board, and a panel of buttons that shares the focus with it.
#pragma once

#include <filesystem>

#include "engine/session.hpp"
#include "shell/screen/play_layout.hpp"
#include "shell/screen/scene.hpp"
#include "ui/form.hpp"

namespace fruitdrop::app {

struct Shell;

struct FileToSave {
    std::string prefix;
    std::string ending;
    std::string text;
};

class GameScene : public Scene {
public:
    void handle(const ui::Input& input, const ui::Screen& screen) final;
    [[nodiscard]] ui::Rect message_area() const final { return layout_.messages; }
    void covered() override;

    /// In commands, files and the store.
    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::string window_title() const = 0;

    /// The time so far, while a clock is on show and running.
    [[nodiscard]] virtual std::optional<ui::Time> running_clock() const = 0;
    /// Time in which the player could see the board.
    virtual void add_time(ui::Time time) = 0;
    /// The player can no longer see or reach the board.
    virtual void pause() {}

    /// The game's own part of the menu. The board answers to the same keys.
    virtual std::vector<ui::Button> menu() = 0;

    // Both throw an InputError, and then leave the game in progress alone.
    virtual void open_text(std::string_view text, const std::string& file_name) = 0;
    virtual void open_file(const std::filesystem::path& path);

    [[nodiscard]] virtual std::string text_to_share() const = 0;
    [[nodiscard]] virtual FileToSave file_to_save() const = 0;

protected:
    explicit GameScene(Shell& shell) : shell_(shell) {}

    [[nodiscard]] virtual bool is_over() const = 0;
    virtual void undo(Reach reach) = 0;
    virtual void redo(Reach reach) = 0;

    /// True if it was for the board.
    virtual bool handle_board_command(const ui::Command& command) = 0;
    virtual void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) = 0;
    virtual void handle_digit(ui::Digit /*digit*/) {}

    /// Sets the layout, and puts `buttons` in the form.
    void lay_out(PlayNeeds needs, std::vector<ui::Button> buttons, const ui::Screen& screen);
    [[nodiscard]] bool board_has_focus() const { return !form_.focus() && !is_over(); }
    /// Says so if `change` led to another game.
    void tell_of(ChangeType change);

    Shell& shell_;
    PlayLayout layout_;
    ui::Form form_;
    /// Until then, keys that were meant for a game that has just ended do not press its buttons.
    ui::Time ending_until_{0};

private:
    void handle_command(const ui::Command& command, const ui::Screen& screen);
};

}  // namespace fruitdrop::app
