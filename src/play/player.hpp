// Everything that belongs to the person playing, kept in the store as it changes.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/autosave.hpp"
#include "play/daily.hpp"
#include "play/session.hpp"
#include "play/settings.hpp"

namespace fruitdrop {

class Player {
public:
    /// Starts on `game` if there is one, else on the game in progress, else on a new one.
    /// With no folder, nothing is kept.
    Player(std::optional<std::filesystem::path> folder, std::optional<Game> game,
           std::function<Date()> today = local_today);
    ~Player();
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    Session& session() { return session_; }
    Settings& settings() { return settings_; }
    store::Store& store() { return store_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& folder() const { return folder_; }
    [[nodiscard]] Date today() const { return today_(); }

    /// The best score in the present game's table, and the best of the other attempts.
    [[nodiscard]] std::optional<int> best() const { return best_; }
    [[nodiscard]] std::optional<int> best_of_others() const { return best_of_others_; }

    /// Goes on with that day's board if it is in progress.
    void play_daily(Date date);

    // Each is about the present attempt.
    void note_hint();
    void note_par(int par);
    void note_puzzle_solved();

    /// Time counts from the first move to the end of the game, and only while the player can see the board.
    [[nodiscard]] bool is_on_the_clock() const;
    void add_time(std::chrono::milliseconds time);

    /// Stores the settings that have changed.
    void save_settings();

    /// What the player should be told about their stored data.
    std::vector<std::string> take_notices();

private:
    std::vector<Attempt> resume(std::optional<Game> game);
    void on_change(const Change& change);
    void note_first_move(Attempt& attempt);
    void look_up_best();
    void save_everything();

    std::optional<std::filesystem::path> folder_;
    std::function<Date()> today_;
    std::vector<std::string> notices_;
    store::Store store_;
    Autosave autosave_{store_};
    Settings settings_;
    Settings stored_settings_;
    Session session_;
    std::optional<int> best_;
    std::optional<int> best_of_others_;
};

}  // namespace fruitdrop
