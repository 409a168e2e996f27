#include "shell/puzzle_list.hpp"

#include "games/conveyor/view/entry.hpp"
#include "games/lights/view/entry.hpp"
#include "games/mahjong/view/entry.hpp"
#include "games/slide/view/entry.hpp"
#include "games/sudoku/view/entry.hpp"

namespace fruitdrop::app {

const std::vector<const PuzzleEntry*>& all_puzzles() {
    static const std::vector<const PuzzleEntry*> puzzles{&mahjong_entry(),       &slide_entry(),
                                                         &lights_entry(),        &sudoku_entry(),
                                                         &sudoku_design_entry(), &conveyor_entry()};
    return puzzles;
}

const PuzzleEntry& puzzle_named(const std::string& name) {
    const auto puzzle = std::ranges::find(all_puzzles(), name, &PuzzleEntry::name);
    if (puzzle == all_puzzles().end()) throw InputError(tr("there is no puzzle called {}", in_quotes(name)));
    return **puzzle;
}

const PuzzleEntry* find_puzzle(const std::function<bool(const PuzzleEntry&)>& suits,
                               const std::string& present) {
    const PuzzleEntry* chosen = nullptr;
    for (const PuzzleEntry* puzzle : all_puzzles()) {
        if (suits(*puzzle) && (chosen == nullptr || puzzle->name == present)) chosen = puzzle;
    }
    return chosen;
}

void open_game(Shell& shell, const std::string& name, const std::function<void(GameScene&)>& prepare) {
    if (name == shell.scenes.game().name()) {
        if (prepare) prepare(shell.scenes.game());
        return shell.scenes.pop_all();
    }
    std::unique_ptr<GameScene> scene;
    if (name != store::kFruitDrop) {
        // Its last game may still be on its way to the disk.
        shell.player.store().flush();
        scene = puzzle_named(name).open(shell);
    }
    if (prepare) prepare(scene ? *scene : shell.scenes.fruit_drop());
    shell.scenes.turn_to(std::move(scene));
}

}  // namespace fruitdrop::app
