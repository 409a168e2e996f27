#include <fmt/format.h>

#include "base/join.hpp"
#include "engine/game_type_of.hpp"
#include "games/conveyor/conveyor.hpp"
#include "games/lights/lights.hpp"
#include "games/mahjong/mahjong.hpp"
#include "games/slide/slide.hpp"
#include "games/sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

std::uint64_t digest(const std::string& text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = Random(hash + static_cast<unsigned char>(letter)).next();
    return hash % 1'000'000'000;
}

/// Of one deal for each value of each option of the first release.
template <typename Rules>
std::uint64_t digest_of_deals(const Variant& others = {}) {
    std::string text;
    for (std::size_t index = 0; index < Rules::options().size(); ++index) {
        for (const std::string& value : Rules::options()[index].values) {
            if (Rules::options()[index].is_switch || value == "classic") continue;
            Variant variant = with_defaults(others, Rules::options());
            variant[index] = value;
            text += deal_game_of<Rules>(variant, 2026).text();
        }
    }
    return digest(text);
}

}  // namespace

// Players' seeds and stored games rest on these. They may not change.
TEST_CASE("Fixed seeds give fixed deals of the other puzzles") {
    CHECK(digest_of_deals<lights::Rules>() == 463977557);
    CHECK(digest_of_deals<slide::Rules>() == 114951548);
    CHECK(digest_of_deals<mahjong::Rules>({"turtle", "full"}) == 845534393);
    CHECK(digest_of_deals<sudoku::Rules>() == 716876459);
    CHECK(digest(fmt::to_string(
              join(mahjong::shuffle(mahjong::Rules::deal({"turtle", "full"}, 1)).position.faces, " "))) ==
          172822826);
}

TEST_CASE("Fixed seeds give fixed deals of the later variants") {
    CHECK(digest(deal_game_of<lights::Rules>({"5x5", "hard", "wrap"}, 2026).text()) == 519122152);
    const mahjong::Position classic = mahjong::Rules::deal({"turtle", "classic"}, 2026);
    CHECK(digest(mahjong::Rules::write_start(classic)) == 242881801);
    CHECK(digest(mahjong::Rules::write_start(mahjong::shuffle(classic).position)) == 281447824);

    // The paddle goes to each fruit, and drops, hurries and throws by turns.
    GameOf<conveyor::Rules> run = deal_game_of<conveyor::Rules>({"brisk", "arcade"}, 2026);
    for (std::size_t turn = 0; !run.is_over(); ++turn) {
        const auto& belt = run.position().belt;
        run.play(
            {1, belt.empty() ? 0 : belt.front().lane, static_cast<conveyor::Act>("dddhddddddt"[turn % 11])});
    }
    CHECK(fmt::format("{} {} {}", run.move_count(), run.count(), join(write_grid(run.position().bin), "/")) ==
          "1536 1069 45531/32445/91412/21253/14412");
}

TEST_CASE("A flag that is left out means what a new player is dealt, and a stored name keeps its meaning") {
    const std::vector<Option>& options = conveyor::Rules::options();
    CHECK(canonical_variant({}, options) == Rows{"gentle", "arcade"});
    CHECK(canonical_variant({"brisk", ""}, options) == Rows{"brisk", "arcade"});
    CHECK(canonical_variant({"brisk", "relaxed"}, options) == Rows{"brisk"});
    CHECK(with_defaults({"brisk"}, options) == Rows{"brisk", "relaxed"});
    CHECK(canonical_variant({}, mahjong::Rules::options()) == Rows{"turtle", "classic"});
}

TEST_CASE("A fixed seed gives a fixed run of Conveyor") {
    conveyor::Position position = conveyor::Rules::deal({"brisk"}, 2026);
    int ticks = 0;
    for (; !position.spilled; ++ticks) conveyor::tick(position);
    CHECK(fmt::format("{} {} {}", ticks, position.points, join(write_grid(position.bin), "/")) ==
          "1751 0 35.../22.../33.../31.44/55.12");
}

}  // namespace fruitdrop::test
