// Lists every game's unfinished, recent and saved games, newest first, with the ways to share a game.
#pragma once

#include <filesystem>
#include <vector>

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

/// Deletes a game from the store, and from the screen that has it open.
void delete_stored_game(AppContext& context, std::int64_t stored_id);

class OpenPage final : public Page {
public:
    explicit OpenPage(AppContext& context) : Page(context, tr("Open"), {1080, 900}) {}

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;

private:
    enum class List { Recent, Saved };

    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void show_list(List list, int first);
    void add_card(const store::SavedGame& stored);
    void ask_to_delete(std::int64_t stored_id, const PictureCard& card);
    void add_card(const std::filesystem::path& file);

    List list_ = List::Recent;
    int first_ = 0;
    int count_ = 0;
    /// Cards are made only for the games that are on screen, so that the others need not be read.
    Buttons cards_;
    /// Each card of a stored game has a Delete button. The card of a file has none.
    Buttons delete_buttons_;
    /// The index of the first card among the controls.
    std::size_t first_card_ = 0;
    ui::Rect cards_box_;
    /// Whether the first card has yet to be given the focus.
    bool is_new_ = true;
};

}  // namespace fruitdrop
