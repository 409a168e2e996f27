// New boards from a seed. The same options give the same board on every platform and in every release.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "fruitdrop/core/board.hpp"
#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

inline constexpr int kFewestDealtKinds = 2;

enum class Method {
    /// The board is a shuffle of equal counts of each kind.
    Balanced,
    /// Each cell's kind is drawn independently of the others.
    Random,
    /// Some line of play empties the board. The refill styles cannot be dealt this way.
    Clearable,
};

/// The default method comes first, and later releases only append.
std::span<const Method> all_methods();
std::string_view method_name(Method method);
std::optional<Method> find_method(std::string_view name);

struct DealOptions {
    Rules rules = all_rules().front();
    Style style = all_styles().front();
    Size size = rules.usual_size;
    int kinds = rules.usual_kinds;
    Method method = Method::Balanced;
    std::uint64_t seed = 0;

    bool operator==(const DealOptions&) const = default;
};

/// Returns whether the options are within the limits and allow a first move.
bool can_deal(const DealOptions& options);

/// Returns a full board that has a move. Throws std::invalid_argument unless can_deal(options).
Position deal(const DealOptions& options);

}  // namespace fruitdrop
