// One game as the window knows it: its type, its view, and what it shows on the pages that all games share.
#pragma once

#include <array>
#include <map>

#include "engine/game_type.hpp"
#include "engine/settings.hpp"
#include "shell/art/picture_card.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

struct AppContext;
class BoardView;
class GameScreen;

struct Help {
    struct Step {
        ui::Picture picture;
        std::string caption;
    };
    struct Key {
        std::string label;
        std::string meaning;
    };

    std::array<Step, 3> steps;
    std::string summary;
    /// Lists only the game's own keys. The page adds undo, redo and the keys that work everywhere.
    std::vector<Key> keys;
    /// Says what a controller's A, X and B buttons do.
    std::string controller = tr("A plays, X hints, B goes back");
    bool has_restart = true;
};

/// A game that takes pictures has a preference with this key. The value `kOwn` selects the player's photo.
inline constexpr const char* kPicturePreference = "picture";

std::string key_labels(ui::Action first, ui::Action second);

/// Another way to play the main game, which has a card on Home and is not among the smaller games.
struct Mode {
    ui::Action key = ui::Action::Accept;
    PictureCard (*card)(AppContext&) = nullptr;
};

struct GameEntry {
    const GameType& type;
    std::unique_ptr<BoardView> (*make_view)(GameScreen&) = nullptr;
    /// Makes a picture of a game's board as it stands.
    ui::Picture (*picture)(AppContext&, const Game&) = nullptr;
    Help (*help)(AppContext&) = nullptr;
    /// Gives the untranslated words for the keys and values of the game's options and preferences.
    std::map<std::string, const char*> words{};
    /// Preferences change how the game looks and helps, and so apply at once.
    std::vector<Option> preferences{};

    // The members from here on are optional. A tool such as a designer has nothing to deal or to score, and
    // so has no pages for either.
    /// Makes a sample picture of a variant, where a fresh deal would not do. An empty variant asks for the
    /// one that looks best.
    ui::Picture (*sample)(AppContext&, const Variant&) = nullptr;
    /// Says what a variant means, or why it cannot be dealt.
    std::string (*explain)(const Variant&) = nullptr;
    /// Names a table of results, where the words of its variant are not enough.
    std::string (*table_title)(const store::Table&) = nullptr;
    /// Says how far a finished game got, which the scores show beside its figure.
    std::string (*progress)(const Game&) = nullptr;
    /// Shows a finished game that was chosen from the scores. If it is null, the board is tried again.
    void (*watch)(AppContext&, const Game&, const store::AttemptInfo&) = nullptr;

    /// Opens the page that Choose leads to, where that is not the page of options.
    void (*choose)(GameScreen&) = nullptr;

    std::optional<Mode> mode{};
    /// Returns further cards for the page of free play. A tool that they lead to is not among the smaller
    /// games.
    std::vector<ui::Button> (*free_play_cards)(AppContext&) = nullptr;
    /// Returns strategy tips, which get a page of their own.
    std::vector<PictureCard> (*strategy)(AppContext&) = nullptr;
    /// Names the game's music in assets/music. A level has the music of its place instead.
    const char* tune = "classic";
    const char* daily_name = translatable("Daily board");

    /// Makes a picture to recognise a game by. A finished game shows its start, since little is left of it.
    [[nodiscard]] ui::Picture thumbnail_of(AppContext& context, const Game& game) const;
    [[nodiscard]] ui::Picture sample_of(AppContext& context, const Variant& variant) const;
    [[nodiscard]] std::string word_for(const std::string& id) const;
    [[nodiscard]] std::string describe(const Variant& variant) const;
    /// Returns a title such as "Daily board · Hard", in a game that has several daily boards.
    [[nodiscard]] std::string daily_title(const Variant& variant) const;
    [[nodiscard]] std::string describe(const store::Table& table) const;

    [[nodiscard]] std::string preference(const Settings& settings, const std::string& key) const;
    void prefer(Settings& settings, const std::string& key, const std::string& value) const;
};

template <typename View>
std::unique_ptr<BoardView> make_view(GameScreen& screen) {
    return std::make_unique<View>(screen);
}

/// Appends "Your own" to `text`, unless it ends in that already.
std::string marked_as_own(const std::string& text);

}  // namespace fruitdrop
