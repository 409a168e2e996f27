// The database waits for the disk to store a move, so a program that is killed meanwhile would lose the move.
// The game is therefore also written to a small file, without waiting, until the database has it.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "engine/game_type.hpp"

namespace fruitdrop {

class MovesInFlight {
public:
    /// Reads what a killed program has left in `folder`. With no folder, nothing is kept.
    explicit MovesInFlight(const std::optional<std::filesystem::path>& folder);

    /// Returns the moves that the killed program had made beyond `stored`, if it was playing that game.
    [[nodiscard]] std::vector<std::string> beyond(const GameType& type, const Game& stored) const;

    void note(const GameType& type, const Game& game);
    void clear();

private:
    void write(const std::string& text);

    std::filesystem::path path_;
    /// Holds the name of the game on one line, followed by the game's file.
    std::string left_behind_;
    std::ofstream file_;
    bool is_clear_ = true;
};

}  // namespace fruitdrop
