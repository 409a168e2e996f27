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
    /// These are the game's own. The page adds undo and redo if it has them, and those that work everywhere.
    std::vector<Key> keys;
    /// What A, X and B do.
    std::string controller = tr("A plays, X hints, B goes back");
    bool has_restart = true;
};

/// A game that takes pictures has a preference with this key, and `kOwn` is its value for the player's own.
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
    /// The board of a game as it stands.
    ui::Picture (*picture)(AppContext&, const Game&) = nullptr;
    Help (*help)(AppContext&) = nullptr;
    /// Untranslated words for the keys and values of its options and preferences.
    std::map<std::string, const char*> words{};
    /// These change how it looks and helps, and so apply at once.
    std::vector<Option> preferences{};
    /// The height of its own card beside the board, in the usual window.
    int details_units = 108;

    // The rest may be left out.
    /// A tool such as a designer has nothing to deal or to score, and so no pages for those.
    bool has_scores = true;
    /// A board of a variant, for show, where a fresh deal would not do. An empty variant asks for the best
    /// one.
    ui::Picture (*sample)(AppContext&, const Variant&) = nullptr;
    /// What a variant means, or why it cannot be dealt.
    std::string (*explain)(const Variant&) = nullptr;
    /// Names a table of results, where the words of its variant do not.
    std::string (*table_title)(const store::Table&) = nullptr;
    /// Shows a finished game that was chosen from the scores. Without it, the board is tried again.
    void (*watch)(AppContext&, const Game&, const store::AttemptInfo&) = nullptr;

    /// Opens the page that Choose leads to, where that is not the page of options.
    void (*choose)(GameScreen&) = nullptr;

    std::optional<Mode> mode{};
    /// Rules of thumb, for a page of their own.
    std::vector<PictureCard> (*strategy)(AppContext&) = nullptr;

    /// A finished game is known by its start, since little is left at its end.
    [[nodiscard]] ui::Picture thumbnail_of(AppContext& context, const Game& game) const;
    [[nodiscard]] ui::Picture sample_of(AppContext& context, const Variant& variant) const;
    [[nodiscard]] std::string word_for(const std::string& id) const;
    [[nodiscard]] std::string describe(const Variant& variant) const;
    /// Such as "Daily board · Hard", in a game that has several daily boards.
    [[nodiscard]] std::string daily_title(const Variant& variant) const;
    [[nodiscard]] std::string describe(const store::Table& table) const;

    [[nodiscard]] std::string preference(const Settings& settings, const std::string& key) const;
    void prefer(Settings& settings, const std::string& key, const std::string& value) const;
};

template <typename View>
std::unique_ptr<BoardView> make_view(GameScreen& screen) {
    return std::make_unique<View>(screen);
}

/// `text`, with the mark of an own board unless it has that already.
std::string marked_as_own(const std::string& text);

}  // namespace fruitdrop
