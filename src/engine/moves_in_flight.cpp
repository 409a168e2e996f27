#include "engine/moves_in_flight.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {

MovesInFlight::MovesInFlight(const std::optional<std::filesystem::path>& folder) {
    if (!folder) return;
    path_ = *folder / "moves-in-flight";
    // The text ends at a zero byte, so that the file can be written over without first being cut short.
    std::ifstream file(path_, std::ios::binary);
    if (!std::getline(file, left_behind_, '\0') || file.eof()) left_behind_.clear();
    is_clear_ = left_behind_.empty();
}

std::vector<std::string> MovesInFlight::beyond(const GameType& type, const Game& stored) const try {
    if (!left_behind_.starts_with(type.name + "\n")) return {};
    const std::unique_ptr<Game> killed =
        type.read(std::string_view(left_behind_).substr(type.name.size() + 1), {});
    std::vector<std::string> moves = killed->move_words();
    moves.resize(killed->move_count());
    std::vector<std::string> known = stored.move_words();
    known.resize(stored.move_count());
    const auto [first_new, first_other] = std::ranges::mismatch(moves, known);
    if (first_other != known.end() || killed->fresh_copy()->text() != stored.fresh_copy()->text()) return {};
    return {first_new, moves.end()};
} catch (const InputError&) {
    return {};
}

void MovesInFlight::note(const GameType& type, const Game& game) {
    is_clear_ = false;
    write(type.name + "\n" + game.text());
}

void MovesInFlight::clear() {
    if (!std::exchange(is_clear_, true)) write("");
}

/// A failed write is not reported, since the database then fails too and reports the cause.
void MovesInFlight::write(const std::string& text) {
    if (path_.empty()) return;
    if (!file_.is_open()) file_.open(path_, std::ios::binary);
    file_.clear();
    file_.seekp(0).write(text.c_str(), std::ssize(text) + 1).flush();
}

}  // namespace fruitdrop
