#include "fuzz/fuzz.hpp"
#include "games/conveyor/conveyor.hpp"
#include "games/lights/lights.hpp"
#include "games/mahjong/mahjong.hpp"
#include "games/slide/slide.hpp"
#include "games/sudoku/sudoku.hpp"

namespace fruitdrop::fuzz {
namespace {

template <typename... Puzzles>
int read_as(std::span<const std::uint8_t> bytes) {
    return (run(
                bytes, [](const std::string& text) { return PuzzleGame<Puzzles>::read(text); },
                [](const PuzzleGame<Puzzles>& game) {
                    require(PuzzleGame<Puzzles>::read(game.write()) == game);
                }) +
            ...);
}

}  // namespace
}  // namespace fruitdrop::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::read_as<conveyor::Puzzle, lights::Puzzle, mahjong::Puzzle, slide::Puzzle, sudoku::Design>(
        {data, size});
}
