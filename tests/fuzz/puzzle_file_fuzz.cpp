#include "engine/game_type_of.hpp"
#include "fuzz/fuzz.hpp"
#include "games/conveyor/conveyor.hpp"
#include "games/fruitdrop/editor/draft.hpp"
#include "games/fruitdrop/marathon/marathon.hpp"
#include "games/lights/lights.hpp"
#include "games/mahjong/mahjong.hpp"
#include "games/slide/slide.hpp"
#include "games/sudoku/sudoku.hpp"

namespace fruitdrop::fuzz {
namespace {

template <typename... Puzzles>
int read_as(std::span<const std::uint8_t> bytes) {
    return (run(
                bytes, [](const std::string& text) { return read_game_of<Puzzles>(text); },
                [](const GameOf<Puzzles>& game) { require(read_game_of<Puzzles>(game.text()) == game); }) +
            ...);
}

}  // namespace
}  // namespace fruitdrop::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::read_as<conveyor::Rules, lights::Rules, mahjong::Rules, slide::Rules, sudoku::Rules,
                         sudoku::Design, MarathonRules, DraftRules>({data, size});
}
