// The recent games and the saved files of every game, newest first, and the ways to pass a game on.
#pragma once

#include <filesystem>
#include <vector>

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class OpenPage final : public Page {
public:
    explicit OpenPage(AppContext& context) : Page(context, tr("Open"), {1080, 900}) {}

    void update() override;

private:
    enum class List { Recent, Saved };

    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void show_list(List list, int first);
    ui::Button card_of(const store::SavedGame& stored);
    ui::Button card_of(const std::filesystem::path& file);

    List list_ = List::Recent;
    int first_ = 0;
    int count_ = 0;
    /// Only the games that are on show are read.
    Buttons cards_;
    ui::Rect cards_box_;
    /// The first card has yet to be given the focus.
    bool is_new_ = true;
};

}  // namespace fruitdrop
