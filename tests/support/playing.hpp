#pragma once

#include "base/strings.hpp"
#include "games/fruitdrop/player.hpp"
#include "store/queries.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

/// "b1 c1" clears it for 18, and "a1 b1" ends it on 13.
inline constexpr std::string_view kTwoEndings = "121\n122";

inline void play(Player& player, std::string_view moves) {
    for (const std::string_view name : words(moves)) {
        if (!player.session().play(cell(name))) throw std::runtime_error("illegal move " + std::string(name));
    }
}

inline std::vector<store::Result> stored_results(Player& player) {
    player.store().flush();
    return player.store().read([](store::Database& database) {
        std::vector<store::Result> results;
        store::for_each_result(database, [&](const store::Result& result) { results.push_back(result); });
        return results;
    });
}

/// What the player has been told once every write has been tried, on one line each.
inline std::string notices(Player& player) {
    player.store().flush();
    std::string told;
    for (const std::string& notice : player.take_notices()) told += notice + "\n";
    return told;
}

}  // namespace fruitdrop::test
