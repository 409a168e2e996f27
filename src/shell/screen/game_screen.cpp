#include "shell/screen/game_screen.hpp"

#include "base/files.hpp"
#include "shell/pages/menu_page.hpp"

namespace fruitdrop::app {

using ui::Action;

void GameScene::handle(const ui::Input& input, const ui::Screen& screen) {
    if (const auto* command = std::get_if<ui::Command>(&input)) handle_command(*command, screen);
    if (const auto* digit = std::get_if<ui::Digit>(&input); digit != nullptr && !is_over())
        handle_digit(*digit);
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) {
        if (pointer->phase == ui::Pointer::Phase::Press) form_.set_focus(std::nullopt);
        if (!form_.handle(*pointer, screen)) handle_board_pointer(*pointer, screen);
    }
}

void GameScene::handle_command(const ui::Command& command, const ui::Screen& screen) {
    const Reach reach = command.repeated ? Reach::ThisGame : Reach::AnyGame;
    if (command.action == Action::Undo) return undo(reach);
    if (command.action == Action::Redo) return redo(reach);

    // The board is the stop after the last button, and Back leads to it.
    const bool leaves_panel = command.action == Action::Back ||
                              (command.action == Action::NextControl && form_.focus() == form_.size() - 1);
    if (form_.focus() && leaves_panel && !is_over()) return form_.set_focus(std::nullopt);

    const bool is_for_board = ui::direction_of(command.action) || command.action == Action::Accept;
    if (is_for_board && is_over() && shell_.now < ending_until_) return;
    if (board_has_focus() && handle_board_command(command)) return;
    if (form_.handle(command, screen)) return;
    // The menu hides the board and stops the clock.
    if (command.action == Action::Pause) return shell_.show<MenuPage>();
    for (const ui::Button& entry : menu_entries(shell_)) {
        if (entry.shortcut == command.action && entry.enabled) entry.press();
    }
}

void GameScene::covered() {
    pause();
    form_.forget_pointer();
    form_.set_focus(std::nullopt);
}

void GameScene::open_file(const std::filesystem::path& path) {
    open_text(read_regular_file(path), path.filename().string());
}

void GameScene::lay_out(PlayNeeds needs, std::vector<ui::Button> buttons, const ui::Screen& screen) {
    needs.button_pairs = static_cast<int>(buttons.size()) / 2;
    layout_ = lay_out_play(needs, screen);
    form_.clear();
    for (std::size_t index = 0; ui::Button & button : buttons)
        form_.add(layout_.buttons.at(index++), std::move(button));
}

void GameScene::tell_of(ChangeType change) {
    if (change == ChangeType::WentBack) shell_.say(tr("Back to your earlier game"));
    if (change == ChangeType::WentForward) shell_.say(tr("On to your later game"));
}

}  // namespace fruitdrop::app
