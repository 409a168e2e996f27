#include "engine/game_type_of.hpp"
#include "fuzz/fuzz.hpp"
#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/mahjong.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    const auto read = [](const std::string& text) {
        return mahjong::deal_on(mahjong::read_layout(text), "full", 1);
    };
    return fuzz::run({data, size}, read, [](const mahjong::Deal& deal) {
        GameOf<mahjong::Rules> game({}, deal.start);
        for (const mahjong::Pair& pair : deal.solution) fuzz::require(game.play(pair));
        fuzz::require(game.is_over() && read_game_of<mahjong::Rules>(game.text()) == game);
    });
}
