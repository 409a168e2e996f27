#include "games/mahjong/layouts.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace fruitdrop::mahjong {
namespace {

/// A plan shows each stack's height from above. Seeds depend on the plans, so add one and change none.
struct Plan {
    std::string_view name;
    std::string_view stacks;
};

constexpr std::array kPlans{
    Plan{"turtle", R"(
        . 1 1 1 1 1 1 1 1 1 1 1 1
        . . . 1 2 2 2 2 2 2 1
        . . 1 1 2 3 3 3 3 2 1 1
        . 1 1 1 2 3 4 4 3 2 1 1 1
        . 1 1 1 2 3 4 4 3 2 1 1 1
        . . 1 1 2 3 3 3 3 2 1 1
        . . . 1 2 2 2 2 2 2 1
        . 1 1 1 1 1 1 1 1 1 1 1 1)"},
    Plan{"apple", R"(
        . . . . . . 1 1
        . . . . . 2
        . 1 2 2 1 1 1 2 2 1
        1 2 3 3 3 2 3 3 3 2 1
        1 2 3 4 4 4 4 4 3 2 1
        1 2 3 4 4 4 4 4 3 2 1
        . 1 2 3 3 3 3 3 2 1
        . . 1 2 2 2 2 2 1
        . . . 1 1 . 1 1)"},
    Plan{"basket", R"(
        . . . . 1 1 1 1 1
        . . . 1 . . . . . 1
        . . 1 . . 2 2 2 . . 1
        . . 1 . 2 3 3 3 2 . 1
        3 2 2 2 2 2 2 2 2 2 2 2 3
        . 2 2 3 2 3 2 3 2 3 2 2
        . 1 2 2 3 2 3 2 3 2 2 1
        . . 1 2 3 3 3 3 3 2 1
        . . 1 2 2 2 2 2 2 2 1)"},
    Plan{"butterfly", R"(
        2 2 1 . . 1 . 1 . . 1 2 2
        2 3 2 1 . . 2 . . 1 2 3 2
        2 3 4 3 1 . 3 . 1 3 4 3 2
        . 1 2 3 2 1 4 1 2 3 2 1
        . . . 1 1 1 4 1 1 1
        . 1 2 3 2 1 3 1 2 3 2 1
        . 2 3 3 1 . 2 . 1 3 3 2
        . 1 2 2 . . 2 . . 2 2 1)"},
    Plan{"cherries", R"(
        . . . . . . 2 2 1 1
        . . . . . 1 . 1 . 1 1
        . . . . 1 . . . 1
        . 2 2 2 . . . . . 2 2 2
        2 3 3 3 2 . . . 2 3 3 3 2
        2 4 5 4 2 . . . 2 4 5 4 2
        2 3 4 3 2 . . . 2 3 4 3 2
        2 2 3 2 2 . . . 2 2 3 2 2
        . 1 3 1 . . . . . 1 3 1)"},
    Plan{"orchard", R"(
        1 2 1 . . 1 2 1 . . 1 2 1
        2 4 2 1 1 2 3 2 1 1 2 4 2
        1 2 1 . . 1 2 1 . . 1 2 1
        . 1 . . 1 2 3 2 1 . . 1
        . 1 1 1 2 3 4 3 2 1 1 1
        . 1 . . 1 2 3 2 1 . . 1
        1 2 1 . . 1 2 1 . . 1 2 1
        2 4 2 1 1 2 3 2 1 1 2 4 2
        1 2 1 . . 1 2 1 . . 1 2 1)"},
};

/// The Turtle's head, tail and crown lie between the rows, so its plan cannot show them.
constexpr std::array kTurtleExtras{Place{0, 7, 0}, Place{26, 7, 0}, Place{28, 7, 0}, Place{13, 7, 4}};

}  // namespace

std::vector<std::string> layout_names() {
    std::vector<std::string> names(kPlans.size());
    std::ranges::transform(kPlans, names.begin(), [](const Plan& plan) { return std::string(plan.name); });
    return names;
}

Layout layout_named(std::string_view name) {
    std::vector<Place> places;
    for (int y = 0;
         const std::string_view row : words(std::ranges::find(kPlans, name, &Plan::name)->stacks, "\n")) {
        for (int x = 0; const std::string_view stack : words(row)) {
            for (int z = 0; z < to_number<int>(stack).value_or(0); ++z) places.push_back({x, y, z});
            x += 2;
        }
        y += 2;
    }
    if (name == "turtle") places.insert(places.end(), kTurtleExtras.begin(), kTurtleExtras.end());
    return Layout(std::move(places));
}

}  // namespace fruitdrop::mahjong
