#include "fuzz/fuzz.hpp"
#include "games/sudoku/files.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, sudoku::read_first, [](const sudoku::Grid& grid) {
        fuzz::require(sudoku::read_first(sudoku::write_line(grid)) == grid &&
                      sudoku::read_first(sudoku::write_rows(grid)) == grid);
    });
}
