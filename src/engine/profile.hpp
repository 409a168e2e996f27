// What belongs to the person playing, whichever game they play: the store and the settings.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/daily.hpp"
#include "engine/settings.hpp"
#include "store/store.hpp"

namespace fruitdrop {

class Profile {
public:
    /// With no folder, nothing is kept.
    Profile(std::optional<std::filesystem::path> folder, std::function<Date()> today);
    ~Profile() { save_settings(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    Settings& settings() { return settings_; }
    store::Store& store() { return store_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& folder() const { return folder_; }
    [[nodiscard]] Date today() const { return today_(); }

    /// Stores the settings that have changed.
    void save_settings();

    void add_notice(std::string text) { notices_.push_back(std::move(text)); }
    /// What the player should be told about their stored data.
    std::vector<std::string> take_notices();

    /// `save` is called when a damaged store has been replaced, until its `owner` leaves.
    void on_new_store(const void* owner, std::function<void()> save) { savers_[owner] = std::move(save); }
    void leave(const void* owner) { savers_.erase(owner); }

private:
    std::optional<std::filesystem::path> folder_;
    std::function<Date()> today_;
    std::vector<std::string> notices_;
    std::map<const void*, std::function<void()>> savers_;
    store::Store store_;
    Settings settings_;
    Settings stored_settings_;
};

}  // namespace fruitdrop
