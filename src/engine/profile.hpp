// What belongs to the person playing, whichever game they play: the store and the settings.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/board_history.hpp"
#include "engine/daily.hpp"
#include "engine/moves_in_flight.hpp"
#include "engine/settings.hpp"
#include "store/store.hpp"

namespace fruitdrop {

/// Returns the message that tells the player that something could not be written.
std::string cannot_save(std::string_view cause);

class Profile {
public:
    /// With no folder, the profile saves nothing to disk.
    explicit Profile(std::optional<std::filesystem::path> folder, std::function<Date()> today = local_today);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    Settings& settings() { return settings_; }
    store::Store& store() { return store_; }
    BoardHistory& boards() { return boards_; }
    MovesInFlight& moves_in_flight() { return moves_in_flight_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& folder() const { return folder_; }
    [[nodiscard]] Date today() const { return today_(); }

    /// Stores the settings that have changed.
    void save_settings();

    void add_notice(std::string text) { notices_.push_back(std::move(text)); }
    /// Returns, once each, the messages that the player should see about their stored data.
    std::vector<std::string> take_notices();

private:
    std::optional<std::filesystem::path> folder_;
    std::function<Date()> today_;
    std::vector<std::string> notices_;
    store::Store store_;
    BoardHistory boards_{store_};
    MovesInFlight moves_in_flight_{folder_};
    Settings settings_;
    Settings stored_settings_;
};

}  // namespace fruitdrop
