// All that the shell and the command line know of one of the other puzzles.
#pragma once

#include <map>

#include "engine/game_of.hpp"
#include "shell/pages/help_page.hpp"

namespace fruitdrop::app {

struct PuzzleEntry {
    std::string name;
    /// Untranslated, as are `words`.
    const char* title = "";
    /// For the keys and values of its options and preferences.
    std::map<std::string, const char*> words{};
    /// These change how it looks and helps, and so apply at once.
    std::vector<Option> preferences{};
    /// A dropped file with one of these leads to this puzzle.
    std::vector<std::string> endings{};
    /// Whether pasted text can only be meant for such a puzzle.
    bool (*recognises)(std::string_view text) = nullptr;
    /// A board of a variant, for show.
    ui::Picture (*picture)(Shell&, const Variant&) = nullptr;
    Help (*help)(Shell&) = nullptr;

    // These come from its scene and its rules: see entry_for().
    std::unique_ptr<GameScene> (*open)(Shell&) = nullptr;
    Measure measure = Measure::Points;
    std::vector<Option> options{};
    /// The text of the game in a file, or else of a new deal.
    std::string (*game_text)(const std::optional<std::string>& file, const Wish&) = nullptr;

    [[nodiscard]] std::string word_for(const std::string& id) const;
    [[nodiscard]] std::string describe(const Variant& variant) const;

    [[nodiscard]] std::string preference(const Shell& shell, const std::string& key) const;
    void prefer(Shell& shell, const std::string& key, const std::string& value) const;
};

}  // namespace fruitdrop::app
