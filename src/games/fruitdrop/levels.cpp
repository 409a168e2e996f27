#include "games/fruitdrop/levels.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "games/fruitdrop/game_source.hpp"

namespace fruitdrop {

Game Puzzle::game() const {
    return read_game(replace_all(grid, "/", "\n"));
}

std::vector<Puzzle> read_puzzles(std::string_view bytes) {
    std::vector<Puzzle> puzzles;
    for (const Line& line : read_lines(bytes)) {
        const auto fields = words(line.text);
        if (fields.empty() || fields[0].starts_with('#')) continue;
        const auto difficulty = fields.size() == 4 ? to_number<double>(fields[1]) : std::nullopt;
        const std::optional<int> target = to_number<int>(fields[0]);
        if (!difficulty || (!target && fields[0] != "clear"))
            throw InputError(line.number, tr("not a puzzle"));
        puzzles.push_back({target, *difficulty, std::string(fields[2]), std::string(fields[3])});
    }
    return puzzles;
}

std::string write_puzzle(const Puzzle& puzzle) {
    return fmt::format("{} {:.2f} {} {}\n", puzzle.target ? std::to_string(*puzzle.target) : "clear",
                       puzzle.difficulty, puzzle.grid, puzzle.winning_moves);
}

}  // namespace fruitdrop
