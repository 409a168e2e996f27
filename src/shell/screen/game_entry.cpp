#include "shell/screen/game_entry.hpp"

#include <algorithm>

namespace fruitdrop {

std::string key_labels(ui::Action first, ui::Action second) {
    return ui::key_label(first) + ", " + ui::key_label(second);
}

std::string marked_as_own(const std::string& text) {
    if (text.ends_with(tr("Your own"))) return text;
    return text + (text.empty() ? "" : " · ") + tr("Your own");
}

ui::Picture GameEntry::thumbnail_of(AppContext& context, const Game& game) const {
    // A preview would let the player study a timed board while its clock is stopped.
    if (type.facts.measure == Measure::Seconds && !game.is_over()) return sample_of(context, {});
    return game.is_over() ? picture(context, *game.fresh_copy()) : picture(context, game);
}

ui::Picture GameEntry::sample_of(AppContext& context, const Variant& variant) const {
    return sample != nullptr ? sample(context, variant) : picture(context, *type.deal(variant, 1));
}

std::string GameEntry::word_for(const std::string& id) const {
    static const std::map<std::string, const char*> common{
        {"size", translatable("Size")},    {"level", translatable("Level")},
        {"easy", translatable("Easy")},    {"medium", translatable("Medium")},
        {"hard", translatable("Hard")},    {"on", translatable("On")},
        {"off", translatable("Off")},      {kOwn, translatable("Your own")},
        {"normal", translatable("Normal")}};
    if (words.contains(id)) return tr(words.at(id));
    if (common.contains(id)) return tr(common.at(id));
    const bool is_size = id.find_first_not_of("0123456789x") == std::string::npos;
    return is_size ? replace_all(id, "x", " × ") : id;
}

std::string GameEntry::describe(const Variant& variant) const {
    std::string text;
    for (const std::string& value : variant) text += (text.empty() ? "" : " · ") + word_for(value);
    return text;
}

std::string GameEntry::daily_title(const Variant& variant) const {
    std::string title = tr(daily_name);
    const Variant values = with_defaults(variant, type.options);
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (type.options[place].chooses_daily()) title += " · " + word_for(values[place]);
    }
    return title;
}

std::string GameEntry::describe(const store::Table& table) const {
    std::string text = table_title != nullptr ? table_title(table) : describe(read_variant(table.rules));
    if (table.own) text = marked_as_own(text);
    return table.assisted ? text + " · " + tr("Assisted") : text;
}

std::string GameEntry::preference(const Settings& settings, const std::string& key) const {
    const auto found = settings.of_games.find(type.name + "." + key);
    const std::span option(std::ranges::find(preferences, key, &Option::key), 1);
    return canonical_variant({found == settings.of_games.end() ? "" : found->second}, option).front();
}

void GameEntry::prefer(Settings& settings, const std::string& key, const std::string& value) const {
    settings.of_games[type.name + "." + key] = value;
}

}  // namespace fruitdrop
