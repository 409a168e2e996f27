#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>

namespace fruitdrop {

/// Returns the items as text, with `separator` between them.
template <typename Items>
std::string join(const Items& items, std::string_view separator) {
    return fmt::format("{}", fmt::join(items, separator));
}

}  // namespace fruitdrop
