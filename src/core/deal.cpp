#include "fruitdrop/core/deal.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "core/clearable.hpp"
#include "core/random.hpp"

namespace fruitdrop {
namespace {

constexpr std::array kMethods{Method::Balanced, Method::Random, Method::Clearable};
constexpr std::array<std::string_view, kMethods.size()> kMethodNames{"balanced", "random", "clearable"};

std::vector<Kind> draw_fruit(const DealOptions& options, Random& random) {
    const int count = options.size.width * options.size.height;
    const bool balanced = options.method == Method::Balanced;
    std::vector<Kind> fruit;
    fruit.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        fruit.push_back(
            static_cast<Kind>(balanced ? i % options.kinds + 1 : random.between(1, options.kinds)));
    }
    if (balanced) random.shuffle(fruit);
    return fruit;
}

Board fill_board(Size size, const std::vector<Kind>& fruit) {
    Board board(size);
    for (int i = 0; const Kind kind : fruit) {
        board.set({i % size.width, i / size.width}, kind);
        ++i;
    }
    return board;
}

}  // namespace

std::span<const Method> all_methods() {
    return kMethods;
}

std::string_view method_name(Method method) {
    return kMethodNames.at(static_cast<std::size_t>(method));
}

std::optional<Method> find_method(std::string_view name) {
    const auto found = std::ranges::find(kMethods, name, method_name);
    if (found == kMethods.end()) return std::nullopt;
    return *found;
}

bool can_deal(const DealOptions& options) {
    if (!is_allowed(options.size) || options.kinds < kFewestDealtKinds || options.kinds > kMostKinds)
        return false;
    if (options.method == Method::Clearable) return !options.style.refills;
    // Equal counts give no two fruit alike until the cells outnumber the kinds.
    return options.method != Method::Balanced || options.size.width * options.size.height > options.kinds;
}

Position deal(const DealOptions& options) {
    if (!can_deal(options))
        throw std::invalid_argument("the options are past a limit or allow no first move");
    Random random(options.seed);
    Board board = options.method == Method::Clearable ? deal_clearable(options).board : Board(options.size);
    while (!has_move(board)) board = fill_board(options.size, draw_fruit(options, random));
    return {.board = board, .supply = {.seed = options.seed, .kinds = options.kinds}};
}

}  // namespace fruitdrop
