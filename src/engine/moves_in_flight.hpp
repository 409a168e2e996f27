// The database takes as long as the disk to store a move, and a game that is killed meanwhile would lose it.
// So the game is also put in a small file that waits for no disk, and which is emptied once the database has
// it.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "engine/game_type.hpp"

namespace fruitdrop {

class MovesInFlight {
public:
    /// Reads what a killed game has left in `folder`. With no folder, nothing is kept.
    explicit MovesInFlight(const std::optional<std::filesystem::path>& folder);

    /// The moves that the killed game had made beyond `stored`, if that is the game that it was playing.
    [[nodiscard]] std::vector<std::string> beyond(const GameType& type, const Game& stored) const;

    void note(const GameType& type, const Game& game);
    void clear();

private:
    void write(const std::string& text);

    std::filesystem::path path_;
    /// The name of the game on one line, and then its file.
    std::string left_behind_;
    std::ofstream file_;
    bool is_clear_ = true;
};

}  // namespace fruitdrop
