#include "games/fruitdrop/rules/level_keys.hpp"

#include "base/fields.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {
namespace {

constexpr std::size_t kLongestLesson = 160;
constexpr std::string_view kCommentAfterName = " # ";

/// The text is shown on the screen and printed, so its control characters are replaced.
std::string shown_text(std::string text) {
    std::erase_if(text, [](char c) { return c == '"' || c == '`'; });
    text = join(words(trim(replace_all(text, "\u00A0", " "), kPadding)), " ");
    return cut_short(text, text.size());
}

std::string read_shown_text(const KeyedText& keys, std::string_view key, std::size_t longest) {
    const auto read = [&](const std::string& written) {
        std::string text = shown_text(written);
        if (character_count(text) > longest)
            throw InputError(tr("longer than the limit of {} characters", longest));
        return text;
    };
    return keys.read(key, read).value_or("");
}

bool read_yes_or_no(std::string_view text) {
    if (to_lower(text) == "yes" || to_lower(text) == "no") return to_lower(text) == "yes";
    throw InputError(tr("{} is not one of {}", in_quotes(text), "yes, no"));
}

}  // namespace

std::string name_line_without_comment(std::string_view line) {
    const std::string_view value = line.substr(line.find(':'));
    return "name" + std::string(value.substr(0, value.find(kCommentAfterName)));
}

std::string tidy_name(std::string_view typed) {
    std::string name = shown_text(replace_all(" " + shown_text(std::string(typed)), kCommentAfterName, " #"));
    return character_count(name) <= kLongestName ? name : shown_text(first_characters(name, kLongestName));
}

LevelInfo read_level_info(const FruitGame& game, const KeyedText& keys) {
    LevelInfo level{.name = read_shown_text(keys, "name", kLongestName),
                    .lesson = read_shown_text(keys, "lesson", kLongestLesson),
                    .is_guided = keys.read("guided", read_yes_or_no).value_or(false)};
    for (const Line& line : keys.values("goal"))
        level.goals.push_back(on_line(line.number, [&] { return read_goal_for(game, line.text); }));
    FruitGame solved = game;
    play_lines(solved, keys.values("solution"));
    level.solution.assign(solved.moves().begin(), solved.moves().end());
    return level;
}

std::string write_level_heading(const LevelInfo& level) {
    std::string text = keyed_line("name", level.name) + keyed_line("lesson", level.lesson) +
                       keyed_line("guided", level.is_guided ? "yes" : "");
    for (const Goal& goal : level.goals) text += keyed_line("goal", write_goal(goal));
    return text;
}

Goal read_goal_for(const FruitGame& game, std::string_view text) {
    const Goal goal = read_goal(text);
    if (goal.names_a_kind() && game.start().board.counts().at(static_cast<std::size_t>(goal.amount)) == 0)
        throw InputError(tr("the goal names kind {}, and the board has none", goal.amount));
    return goal;
}

}  // namespace fruitdrop
