#pragma once

#include <thread>

#include "engine/session.hpp"
#include "games/fruitdrop/type.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

/// On this board, "b1 c1" clears everything for 18 points, and "a1 b1" ends the game on 13.
inline constexpr std::string_view kTwoEndings = "121\n122";

inline std::unique_ptr<Game> as_game(std::optional<FruitGame> game) {
    return game ? std::make_unique<FruitGame>(std::move(*game)) : nullptr;
}

/// Someone playing Fruit Drop with no window.
class Player : public Profile {
public:
    Player(std::optional<std::filesystem::path> folder, std::optional<FruitGame> game,
           std::function<Date()> date = local_today)
        : Profile(std::move(folder), std::move(date)),
          session_(*this, fruit_drop_type(), as_game(std::move(game))) {}

    Session& session() { return session_; }
    [[nodiscard]] const FruitGame& game() const { return static_cast<const FruitGame&>(session_.game()); }
    bool play(Cell cell) { return session_.play(cell_name(cell)).has_value(); }

private:
    Session session_;
};

/// `player` is a Player or a Driver.
void play(auto& player, std::string_view moves) {
    for (const std::string_view name : words(moves)) {
        if (!player.play(cell(name))) throw std::runtime_error("illegal move " + std::string(name));
    }
}

/// Waits for the writes and for any chore.
inline void let_store_finish(Profile& profile) {
    profile.store().flush();
    while (profile.store().is_writing()) std::this_thread::yield();
}

inline std::vector<store::Result> stored_results(Profile& profile,
                                                 const std::string& game = store::kFruitDrop) {
    let_store_finish(profile);
    return profile.store().read([&](store::Database& database) {
        std::vector<store::Result> results;
        store::for_each_result(database, game,
                               [&](const store::Result& result) { results.push_back(result); });
        return results;
    });
}

/// Returns the notices that the player has had once every write has been tried, one to a line.
inline std::string notices(Player& player) {
    player.store().flush();
    std::string told;
    for (const std::string& notice : player.take_notices()) told += notice + "\n";
    player.session().keep_up_with_store();
    return told;
}

/// Deals with problems, as the window does, until the store has caught up by itself.
inline void wait_until_saved(Profile& profile) {
    while (profile.store().has_unsaved() || profile.store().is_writing()) {
        profile.take_notices();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

inline void finish_one_game(const TempFolder& data) {
    Player player(data.path(), game_of(kTwoEndings));
    play(player, "b1 c1");
}

}  // namespace fruitdrop::test
