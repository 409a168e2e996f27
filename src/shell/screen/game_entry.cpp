#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

std::string PuzzleEntry::word_for(const std::string& id) const {
    static const std::map<std::string, const char*> common{
        {"size", translatable("Size")},     {"level", translatable("Level")}, {"easy", translatable("Easy")},
        {"medium", translatable("Medium")}, {"hard", translatable("Hard")},   {"on", translatable("On")},
        {"off", translatable("Off")},       {kOwn, translatable("Your own")}};
    if (words.contains(id)) return tr(words.at(id));
    if (common.contains(id)) return tr(common.at(id));
    const bool is_size = id.find_first_not_of("0123456789x") == std::string::npos;
    return is_size ? replace_all(id, "x", " × ") : id;
}

std::string PuzzleEntry::describe(const Variant& variant) const {
    std::string text;
    for (const std::string& value : variant) text += (text.empty() ? "" : " · ") + word_for(value);
    return text;
}

std::string PuzzleEntry::preference(const Shell& shell, const std::string& key) const {
    const auto& stored = shell.settings().of_puzzles;
    const auto found = stored.find(name + "." + key);
    const std::span option(std::ranges::find(preferences, key, &Option::key), 1);
    return dealable({found == stored.end() ? "" : found->second}, option).front();
}

void PuzzleEntry::prefer(Shell& shell, const std::string& key, const std::string& value) const {
    shell.settings().of_puzzles[name + "." + key] = value;
}

}  // namespace fruitdrop::app
