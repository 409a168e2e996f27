#include <algorithm>
#include <array>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {
namespace {

template <int Less>
int square_of_size_less(int size) {
    return (size - Less) * (size - Less);
}

int ordered_pairs(int size) {
    return size * (size - 1);
}

int one_each(int size) {
    return size;
}

int nothing(int /*size*/) {
    return 0;
}

// clang-format off
constexpr std::array kRules{
    //    name           points                  bonus penalty                 closes       size      kinds
    Rules{"fruitdrop",   square_of_size_less<0>, 0,    nothing,                Side::Right, {12, 12}, 5},
    Rules{"jawbreaker",  ordered_pairs,          0,    nothing,                Side::Right, {11, 12}, 5},
    Rules{"samegame",    square_of_size_less<2>, 1000, square_of_size_less<2>, Side::Left,  {15, 15}, 5},
    Rules{"ksame",       square_of_size_less<2>, 1000, nothing,                Side::Left,  {15, 10}, 3},
    Rules{"tatham",      square_of_size_less<2>, 0,    nothing,                Side::Left,  {15, 10}, 3},
    Rules{"tatham1",     square_of_size_less<1>, 0,    nothing,                Side::Left,  {15, 10}, 3},
    Rules{"clickomania", one_each,               0,    nothing,                Side::Left,  {10, 16}, 5},
};

constexpr std::array kStyles{
    Style{.name = "standard",   .packs_rows = false, .refills = false},
    Style{.name = "shifter",    .packs_rows = true,  .refills = false},
    Style{.name = "continuous", .packs_rows = false, .refills = true},
    Style{.name = "megashift",  .packs_rows = true,  .refills = true},
};
// clang-format on

template <typename Entry>
std::optional<Entry> find_named(std::span<const Entry> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Entry::name);
    if (found == table.end()) return std::nullopt;
    return *found;
}

}  // namespace

std::span<const Rules> all_rules() {
    return kRules;
}

std::span<const Style> all_styles() {
    return kStyles;
}

std::optional<Rules> find_rules(std::string_view name) {
    return find_named(all_rules(), name);
}

std::optional<Style> find_style(std::string_view name) {
    return find_named(all_styles(), name);
}

}  // namespace fruitdrop
