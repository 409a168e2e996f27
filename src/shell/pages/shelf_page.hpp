// Boards to choose from by their pictures, a page at a time.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

struct ShelfItem {
    PictureCard card;
    /// Starts the item's game, or throws an InputError if it cannot be read.
    std::function<void(const Variant&)> open;
    /// These small buttons stand beside the card. Their ids need only differ from each other.
    Buttons actions{};
};

struct Shelf {
    std::string title;
    int count = 0;
    /// An item is made only when its page is shown, since a shelf may have thousands.
    std::function<ShelfItem(int)> item;
    /// The shelf opens on the page that holds the item with this index.
    int suggested = 0;
    /// A problem is shown as a message when the shelf opens.
    std::string problem{};
    /// A shelf with no items shows this text in their place.
    std::string when_empty{};
};

struct Shelves {
    std::string title;
    /// There must be at least one shelf, and the page opens on the first.
    std::vector<Shelf> all;
    /// With only one shelf, the control that chooses a shelf may set this option of the game instead.
    std::optional<std::size_t> option{};
    /// A note takes the place of the button for more options.
    std::string note{};
    /// Buttons here take its place too.
    Buttons actions{};
};

class ShelfPage final : public Page {
public:
    ShelfPage(AppContext& context, GameScreen& game, Shelves shelves);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_choices(ui::Rect row, const ui::Viewport& viewport);
    void add_pager(ui::Rect row, const ui::Viewport& viewport);
    void add_cards(ui::Rect area, const ui::Viewport& viewport);
    void show_shelf(int index);
    void show_page(int page);
    [[nodiscard]] const Shelf& shelf() const { return shelves_.all.begin()[shelf_]; }

    GameScreen& game_;
    Shelves shelves_;
    Variant variant_;
    int shelf_ = 0;
    int page_ = 0;
    bool is_new_ = true;
    Buttons cards_;
    /// Each card has its list of actions here, which may be empty.
    std::vector<Buttons> actions_;
    ui::Rect cards_box_;
    ui::Rect note_box_;
};

}  // namespace fruitdrop
