#include "fuzz/fuzz.hpp"
#include "puzzles/conveyor/conveyor.hpp"
#include "puzzles/lights/lights.hpp"
#include "puzzles/mahjong/mahjong.hpp"
#include "puzzles/slide/slide.hpp"
#include "puzzles/sudoku/sudoku.hpp"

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
