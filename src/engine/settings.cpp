#include "engine/settings.hpp"

#include <array>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// The keys below are stored in players' databases, so they must never change.
template <typename VisitNumber>
void for_each_number(Settings& settings, VisitNumber visit) {
    constexpr int kLongestWindowSide = 16384;
    visit("light_background", settings.light_background, 0, 1);
    visit("volume_percent", settings.volume_percent, 0, 100);
    visit("music_percent", settings.music_percent, 0, 100);
    visit("muted", settings.muted, 0, 1);
    visit("two_clicks", settings.two_clicks, 0, 1);
    visit("speed_percent", settings.speed_percent, 25, 400);
    visit("reduced_motion", settings.reduced_motion, 0, 1);
    visit("text_percent", settings.text_percent, 50, 200);
    visit("shows_clock", settings.shows_clock, 0, 1);
    visit("coach", settings.coach, 0, 1);
    visit("has_played", settings.has_played, 0, 1);
    visit("full_screen", settings.full_screen, 0, 1);
    visit("maximised", settings.maximised, 0, 1);
    visit("window_width", settings.window_width, 1, kLongestWindowSide);
    visit("window_height", settings.window_height, 1, kLongestWindowSide);
}

constexpr std::string_view kRewardKey = "reward.";

/// Earlier releases had twelve medals, and noted each by its place in this list, counted from 1.
void read_numbered_medals(const StoredSettings& stored, Settings& settings) {
    constexpr std::array kIds{"big-bunch",  "clean-plate", "friendly-rival", "apple-a-day",
                              "top-banana", "full-marks",  "bumper-crop",    "long-runner",
                              "clear-day",  "many-moons",  "journeys-end",   "on-par"};
    for (int number = 1; const char* id : kIds) {
        if (stored.contains("fruitdrop.feat" + std::to_string(number++))) settings.rewards.insert(id);
    }
}

}  // namespace

StoredSettings to_stored(Settings settings) {
    StoredSettings stored = settings.of_games;
    for (const std::string& id : settings.rewards) stored[std::string(kRewardKey) + id] = "told";
    stored["theme"] = settings.theme;
    stored["backdrop"] = settings.backdrop;
    stored["language"] = settings.language;
    stored["last_game"] = settings.last_game;
    for_each_number(settings, [&](const char* key, auto value, int /*least*/, int /*most*/) {
        stored[key] = std::to_string(static_cast<int>(value));
    });
    return stored;
}

Settings from_stored(const StoredSettings& stored) {
    Settings settings;
    for (const auto& entry : stored) {
        if (entry.first.starts_with(kRewardKey)) {
            settings.rewards.insert(entry.first.substr(kRewardKey.size()));
        } else if (has_any(entry.first, ".")) {
            settings.of_games.insert(entry);
        }
    }
    read_numbered_medals(stored, settings);
    if (stored.contains("theme")) settings.theme = stored.at("theme");
    if (stored.contains("backdrop")) settings.backdrop = stored.at("backdrop");
    if (stored.contains("language")) settings.language = stored.at("language");
    if (stored.contains("last_game")) settings.last_game = stored.at("last_game");
    for_each_number(settings, [&]<typename Value>(const char* key, Value& value, int least, int most) {
        if (!stored.contains(key)) return;
        const int number = to_number<int>(stored.at(key)).value_or(least - 1);
        if (number >= least && number <= most) value = static_cast<Value>(number);
    });
    return settings;
}

}  // namespace fruitdrop
