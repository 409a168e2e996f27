// One function for each command. They throw UsageError for bad usage, and anything else for a failure.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/fruitdrop/game_file.hpp"
#include "solver/solver.hpp"
#include "ui/renderer_choice.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::app {
struct PuzzleEntry;
}

namespace fruitdrop::cli {

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The command line, with every value already checked against its limits.
struct Arguments {
    std::optional<std::string> game;
    std::vector<std::string> games;
    solver::Options search;
    Overrides overrides;
    std::optional<Size> size;
    std::optional<Method> method;
    /// One of the other puzzles, and the values of its options by their keys.
    const app::PuzzleEntry* puzzle = nullptr;
    std::map<std::string, std::string> choices;
    std::size_t limit = 1000;
    std::size_t count = 1;
    std::string moves;
    bool json = false;
    bool csv = false;
    std::string data_folder;
    std::string theme = "fruit";
    std::string output;
    ui::Extent window = ui::kUsualWindow;
    ui::RendererChoice renderer = ui::RendererChoice::Auto;
};

/// What the deal flags ask for, with the rules' own defaults and a fresh seed where they are silent.
DealOptions deal_options(const Arguments& arguments);

/// Where the player's data lives: --data-dir, or else the desktop's usual place.
std::optional<std::filesystem::path> find_data_folder(const Arguments& arguments);
/// Throws if there is no such place.
std::filesystem::path data_folder(const Arguments& arguments);

void run_export(const Arguments& arguments, std::ostream& out);
void run_scores(const Arguments& arguments, std::ostream& out);
void run_deal(const Arguments& arguments, std::ostream& out);
void run_play(const Arguments& arguments, std::ostream& out);
void run_replay(const Arguments& arguments, std::ostream& out);
/// `fruitdrop` with no command.
void run_resume(const Arguments& arguments, std::ostream& out);
void run_solve(const Arguments& arguments, std::ostream& out);
void run_screenshot(const Arguments& arguments, std::ostream& out);

/// Opens the window on one of the other puzzles.
void run_puzzle(const Arguments& arguments, std::ostream& out);
void run_mahjong_deal(const Arguments& arguments, std::ostream& out);
void run_slide_solve(const Arguments& arguments, std::ostream& out);
void run_sudoku_solve(const Arguments& arguments, std::ostream& out);
void run_sudoku_count(const Arguments& arguments, std::ostream& out);
void run_sudoku_deal(const Arguments& arguments, std::ostream& out);
void run_lights_solve(const Arguments& arguments, std::ostream& out);

}  // namespace fruitdrop::cli
