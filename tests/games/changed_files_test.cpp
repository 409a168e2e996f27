// Whatever one cell or separator of a good file is changed to, the answer is that of the changed board, or a
// refusal. The failure that this guards against is a row that is silently taken for a title.
#include "base/join.hpp"
#include "games/lights/lights.hpp"
#include "games/slide/board_file.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/generator.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using Cells = std::vector<std::string>;

struct GoodFile {
    Cells cells;
    std::size_t width = 0;
    /// What the game makes of a file, as text that shows each cell.
    std::function<std::string(const std::string&)> read;
    bool can_be_packed = true;
};

std::string pick(const Cells& choices, Random& random) {
    return choices.at(static_cast<std::size_t>(random.between(0, static_cast<int>(choices.size()) - 1)));
}

std::optional<std::string> answer_to(const GoodFile& file, const std::string& text) {
    try {
        return file.read(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The cells at the even places, and what follows each at the odd ones.
Cells pieces_of(const Cells& cells, std::size_t width, const std::string& separator) {
    Cells pieces;
    for (std::size_t at = 0; at < cells.size(); ++at)
        pieces.insert(pieces.end(), {cells[at], (at + 1) % width == 0 ? "\n" : separator});
    return pieces;
}

/// The plain spelling of the cell that `slip` is, if it is a cell in any game.
std::string cell_meant_by(const std::string& slip, const std::string& empty) {
    if (slip == "1E+00" || slip == "1.0" || slip == "01") return "1";
    return slip.empty() || slip == " " || slip == "." ? empty : slip;
}

void check_changes(const GoodFile& file, const std::string& empty, Random& random) {
    static const Cells slips{"",    " ",    "0",    "1",    "2",     "7",    "01", "1E+00", "1.0",
                             "2.5", "-3",   "x",    "e",    "R",     "O",    "?",  "-",     "=",
                             ":",   "/",    "\"",   "é",    "\xff",  "\x1b", "１", "ab",    "NaN",
                             "n/a", "#N/A", "TRUE", "Easy", "hello", "10px", "@",  "%",     "."};
    const std::string separator = pick({file.can_be_packed ? "" : " ", " ", ",", ";", "\t"}, random);
    const std::string title = pick({"", "", "My puzzle\n", "# a comment\n"}, random);
    const Cells good = pieces_of(file.cells, file.width, separator);
    const std::optional<std::string> unchanged = answer_to(file, title + join(good, ""));
    CAPTURE(title + join(good, ""));
    REQUIRE(unchanged);

    for (int round = 0; round < 40; ++round) {
        // The top row is the one most like a title.
        const std::size_t places = round % 2 == 0 ? 2 * file.width : good.size();
        const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(places) - 1));
        const std::string slip = pick(slips, random);
        Cells pieces = good;
        pieces[at] = slip;
        // A line's end is no separator of cells.
        if (good[at] == "\n") continue;
        const std::string text = title + join(pieces, "");
        const std::optional<std::string> answer = answer_to(file, text);
        if (!answer) continue;
        Cells meant = file.cells;
        if (at % 2 == 0) meant[at / 2] = cell_meant_by(slip, empty);
        CAPTURE(text);
        CHECK(answer == answer_to(file, join(pieces_of(meant, file.width, ","), "")));
        CHECK(answer->size() == unchanged->size());
    }
}

Cells random_cells(std::size_t count, const Cells& kinds, Random& random) {
    Cells cells(count);
    for (std::string& cell : cells) cell = pick(kinds, random);
    return cells;
}

}  // namespace

TEST_CASE("One change to a grid of fruit gives the changed board or a refusal", "[sweep]") {
    Random random(1);
    const auto read = [](const std::string& text) { return join(write_grid(read_game(text).board()), "/"); };
    for (int round = 0; round < 300; ++round) {
        const auto width = static_cast<std::size_t>(random.between(2, 8));
        const Cells kinds = round % 3 == 0 ? Cells{"R", "G", "B", "Y"} : Cells{"1", "2", "3", "4"};
        // No kind is 5, so the top row cannot turn into the true size of the rows under it.
        check_changes({random_cells(width * 6, kinds, random), width, read}, ".", random);
    }
}

TEST_CASE("One change to a grid of lights gives the changed board or a refusal", "[sweep]") {
    Random random(2);
    const auto read = [](const std::string& text) {
        return lights::Rules::write_start(lights::read_grid(text));
    };
    for (int round = 0; round < 300; ++round) {
        const auto width = static_cast<std::size_t>(random.between(2, 8));
        check_changes({random_cells(width * 4, {"0", "1"}, random), width, read}, "0", random);
    }
}

TEST_CASE("One change to a sliding board gives the changed board or a refusal", "[sweep]") {
    Random random(3);
    // Here and for Sudoku, a second board follows, which would be the answer if the first were skipped.
    const auto read = [](const std::string& text) {
        return join(slide::read_first(text + "1 0 2 3 4 5 6 7 8\n", slide::Blank::First).second.tiles, " ");
    };
    for (int round = 0; round < 300; ++round) {
        const int side = random.between(2, 6);
        Cells cells;
        for (int tile = 0; tile < side * side; ++tile) cells.push_back(std::to_string(tile));
        random.shuffle(cells);
        const std::size_t width = round % 4 == 0 ? cells.size() : static_cast<std::size_t>(side);
        check_changes({cells, width, read, width == 9}, "0", random);
    }
}

TEST_CASE("One change to a Sudoku gives the changed board or a refusal", "[sweep]") {
    Random random(4);
    const auto read = [](const std::string& text) {
        return sudoku::write_line(sudoku::read_first(text + std::string(sudoku::kCells, '.')));
    };
    const std::string puzzle = sudoku::write_line(sudoku::generate(sudoku::Difficulty::Easy, 1));
    for (int round = 0; round < 150; ++round) {
        Cells cells;
        for (const char cell : puzzle) cells.emplace_back(1, cell == '.' ? ".0x"[round % 3] : cell);
        random.shuffle(cells);
        check_changes({cells, round % 5 == 0 ? cells.size() : 9, read}, "0", random);
    }
}

}  // namespace fruitdrop::test
