#pragma once

#include <map>
#include <set>
#include <string>

namespace fruitdrop {

struct Settings {
    std::string theme = "fruit";
    /// The language is a code such as "de", or is empty while the game follows the system's language.
    std::string language{};
    /// The backdrop names the painting behind games that have no place of their own. Empty means the usual
    /// one.
    std::string backdrop{};
    bool light_background = false;
    int volume_percent = 100;
    int music_percent = 40;
    bool muted = false;
    bool two_clicks = false;
    int speed_percent = 100;
    bool reduced_motion = false;
    int text_percent = 100;
    bool shows_clock = false;
    bool full_screen = false;
    bool maximised = false;
    /// The width and height are 0 until the player resizes the window, whose size then follows the screen's.
    int window_width = 0;
    int window_height = 0;
    bool coach = true;
    /// Until the player's very first move, a card beside the board shows how to play.
    bool has_played = false;
    /// The name of the game that was last on screen.
    std::string last_game{};
    /// Holds each game's own preferences, under keys of the form "game.key".
    std::map<std::string, std::string> of_games{};
    /// Holds the id of each medal and unlock that has been announced. These stay the player's for good.
    std::set<std::string> rewards{};

    [[nodiscard]] bool is_silent() const { return muted || volume_percent == 0; }
    bool operator==(const Settings&) const = default;
};

using StoredSettings = std::map<std::string, std::string>;

StoredSettings to_stored(Settings settings);

/// A value that is missing or makes no sense keeps its default.
Settings from_stored(const StoredSettings& stored);

}  // namespace fruitdrop
