#include "games/fruitdrop/marathon/boons.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"

namespace fruitdrop {
namespace {

constexpr int once_if(bool is_so) {
    return is_so ? 1 : 0;
}

constexpr int for_each_fruit(const Pop& pop) {
    return pop.size;
}

constexpr int for_a_burst(const Pop& pop) {
    return once_if(pop.kind == kEmpty);
}

/// The figures are balanced with tools/measure_marathon.cpp.
constexpr std::array kBoons{
    Boon{.id = "delicacy",
         .name = translatable("Delicacy"),
         .sentence = translatable("There are fewer {}, and they score double."),
         .kind = 1,
         .times = [](const Pop& /*pop*/) { return 1; },
         .percent = 100,
         .more_of_kind = -5},
    Boon{.id = "glut",
         .name = translatable("Glut"),
         .sentence = translatable("Every board has eight more {}."),
         .kind = 2,
         .more_of_kind = 8},
    Boon{.id = "sweet-tooth",
         .name = translatable("Sweet Tooth"),
         .sentence = translatable("All {} score 8 more each."),
         .kind = 3,
         .times = for_each_fruit,
         .points = 8},
    Boon{.id = "double-rainbow",
         .name = translatable("Double Rainbow"),
         .sentence = translatable("You get two rainbows, and a group with one scores 35% more."),
         .times = [](const Pop& pop) { return once_if(pop.size > 0 && pop.rainbows > 0); },
         .percent = 35,
         .rainbows = 2},
    Boon{.id = "pot-of-gold",
         .name = translatable("Pot of Gold"),
         .sentence = translatable("You get a rainbow, and every rainbow scores 80."),
         .times = [](const Pop& pop) { return pop.rainbows; },
         .points = 80,
         .rainbows = 1},
    Boon{.id = "green-fingers",
         .name = translatable("Green Fingers"),
         .sentence = translatable("A group of 6 or more leaves a seed pod."),
         .group_for_pod = 6},
    Boon{.id = "seed-packet",
         .name = translatable("Seed Packet"),
         .sentence = translatable("You get two seed pods, and every burst scores double."),
         .times = for_a_burst,
         .percent = 100,
         .pods = 2},
    Boon{.id = "fireworks",
         .name = translatable("Fireworks"),
         .sentence = translatable("You get a seed pod, and every burst scores 60 more."),
         .times = for_a_burst,
         .points = 60,
         .pods = 1},
    Boon{.id = "late-bloomer",
         .name = translatable("Late Bloomer"),
         .sentence = translatable("When no group is left, a fruit turns into a pod, twice a stage."),
         .late_pods = 2},
    Boon{.id = "second-life",
         .name = translatable("Second Life"),
         .sentence = translatable("Once, a missed target gives you another try."),
         .lives = 1},
    Boon{.id = "best-friends",
         .name = translatable("Best Friends"),
         .sentence = translatable("A group of two scores 15 more."),
         .times = [](const Pop& pop) { return once_if(pop.size == 2); },
         .points = 15},
    Boon{.id = "clover",
         .name = translatable("Clover"),
         .sentence = translatable("A group of three scores 30 more."),
         .times = [](const Pop& pop) { return once_if(pop.size == 3); },
         .points = 30},
    Boon{.id = "big-basket",
         .name = translatable("Big Basket"),
         .sentence = translatable("A group of 10 or more scores 75% more."),
         .times = [](const Pop& pop) { return once_if(pop.size >= 10); },
         .percent = 75},
    Boon{.id = "jam-jar",
         .name = translatable("Jam Jar"),
         .sentence = translatable("A group of the same kind as the last scores 25 more."),
         .times = [](const Pop& pop) { return once_if(pop.kind != kEmpty && pop.kind == pop.kind_before); },
         .points = 25},
    Boon{.id = "fruit-salad",
         .name = translatable("Fruit Salad"),
         .sentence = translatable("A group of another kind than the last scores 8 more."),
         .times = [](const Pop& pop) { return once_if(pop.kind != kEmpty && pop.kind != pop.kind_before); },
         .points = 8},
    Boon{.id = "ladder",
         .name = translatable("Ladder"),
         .sentence = translatable("A group larger than the last scores 20% more."),
         .times = [](const Pop& pop) { return once_if(pop.size > pop.size_before); },
         .percent = 20},
    Boon{.id = "deep-roots",
         .name = translatable("Deep Roots"),
         .sentence = translatable("A group on the bottom row scores 3 more for each fruit."),
         .times = [](const Pop& pop) { return pop.touches_floor ? pop.size : 0; },
         .points = 3},
    Boon{.id = "head-start",
         .name = translatable("Head Start"),
         .sentence = translatable("The first three pops of a stage score double."),
         .times = [](const Pop& pop) { return once_if(pop.number <= 3); },
         .percent = 100},
    Boon{.id = "last-bite",
         .name = translatable("Last Bite"),
         .sentence = translatable("Taking the last of a kind scores 100 more."),
         .times = [](const Pop& pop) { return pop.kinds_ended; },
         .points = 100},
    Boon{.id = "snowball",
         .name = translatable("Snowball"),
         .sentence = translatable("Every pop scores 1 more for each stage passed."),
         .times = [](const Pop& pop) { return pop.stage - 1; },
         .points = 1},
    Boon{.id = "long-bridge",
         .name = translatable("Long Bridge"),
         .sentence = translatable("A group at least 4 columns wide scores 40% more."),
         .times = [](const Pop& pop) { return once_if(pop.columns >= 4); },
         .percent = 40},
    Boon{.id = "tall-tree",
         .name = translatable("Tall Tree"),
         .sentence = translatable("Every board is one row taller."),
         .rows = 1},
    Boon{.id = "tidy-table",
         .name = translatable("Tidy Table"),
         .sentence = translatable("The bonus for leaving few fruit is doubled."),
         .bonus_percent = 100},
};

}  // namespace

std::span<const Boon> all_boons() {
    return kBoons;
}

const Boon* find_boon(std::string_view id) {
    const std::span<const Boon> boons = all_boons();
    const auto found = std::ranges::find(boons, id, &Boon::id);
    return found == boons.end() ? nullptr : &*found;
}

int total_of(const Boons& boons, int Boon::*column) {
    int total = 0;
    for (const Boon* boon : boons) total += boon->*column;
    return total;
}

std::vector<Share> shares_of(const Boons& boons, const Pop& pop, int points) {
    std::vector<Share> shares;
    const auto add = [&](const Boon& boon, int each) {
        if (each == 0 || (boon.kind != kEmpty && boon.kind != pop.kind) || boon.times(pop) == 0) return;
        points += shares.emplace_back(Share{boon.id, boon.times(pop) * each}).points;
    };
    for (const Boon* boon : boons) add(*boon, boon->points);
    // A percentage is rounded up, so that it adds something even to a pair.
    for (const Boon* boon : boons) add(*boon, (points * boon->percent + 99) / 100);
    return shares;
}

}  // namespace fruitdrop
