#include "games/fruitdrop/view/play/names.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"

namespace fruitdrop {
namespace {

struct Entry {
    std::string_view name;
    const char* title;
    const char* meaning;
};

constexpr std::array kEntries{
    Entry{"fruitdrop", "Fruit Drop", translatable("A group of n scores n × n.")},
    Entry{"jawbreaker", "Jawbreaker", translatable("A group of n scores n × (n − 1).")},
    Entry{"samegame", "SameGame",
          translatable("A group of n scores (n − 2)². Clearing adds 1000; fruit left costs points.")},
    Entry{"ksame", "KSame", translatable("A group of n scores (n − 2)². Clearing adds 1000.")},
    Entry{"tatham", "Tatham", translatable("A group of n scores (n − 2)².")},
    Entry{"tatham1", "Tatham 1", translatable("A group of n scores (n − 1)².")},
    Entry{"clickomania", "Clickomania", translatable("Each fruit scores 1, so leave as few as you can.")},
    Entry{"standard", translatable("Standard"), translatable("Fruit falls, and empty columns close up.")},
    Entry{"shifter", translatable("Shifter"), translatable("Fruit falls, then every row packs to one side.")},
    Entry{"continuous", translatable("Continuous"),
          translatable("Each emptied column lets in a new one, up to 100.")},
    Entry{"megashift", translatable("Megashift"),
          translatable("Rows pack to one side, and new columns come in.")},
    Entry{"balanced", translatable("Balanced"), translatable("The deal has equal counts of each fruit.")},
    Entry{"clearable", translatable("Clearable"), translatable("Some line of play empties the board.")},
    Entry{"random", translatable("Random"), translatable("Each fruit is drawn on its own.")},
};

}  // namespace

Wording wording_of(std::string_view name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(kEntries, name, &Entry::name) - kEntries.begin());
    return {tr(kEntries.at(index).title), tr(kEntries.at(index).meaning)};
}

std::map<std::string, const char*> option_words() {
    std::map<std::string, const char*> words{
        {"rules", translatable("Rules")},   {"style", translatable("Style")},
        {"method", translatable("Deal")},   {"fruits", translatable("Kinds of fruit")},
        {"custom", translatable("Custom")}, {"width", translatable("Width")},
        {"height", translatable("Height")}};
    for (const Entry& entry : kEntries) words.emplace(entry.name, entry.title);
    return words;
}

std::string describe_game(const Rules& rules, const Style& style, Size size, int kinds) {
    std::string text;
    if (rules != all_rules().front()) text += wording_of(rules.name).title + " · ";
    if (style != all_styles().front()) text += wording_of(style.name).title + " · ";
    return text + size_text(size) + " · " + tr_count("{} fruit", "{} fruits", kinds);
}

}  // namespace fruitdrop
