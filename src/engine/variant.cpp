#include "engine/variant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"

namespace fruitdrop {

std::size_t Option::index_of(const std::string& value) const {
    return static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
}

std::string Option::read(std::string_view text) const {
    // "4" is short for "4x4".
    for (const std::string& value : {to_lower(text), fmt::format("{0}x{0}", text)}) {
        if (index_of(value) < values.size()) return value;
    }
    throw InputError(tr("{} is not one of {}", in_quotes(text), join(values, ", ")));
}

std::uint64_t fresh_seed() {
    return std::random_device()() % (1U << 30U);
}

Variant with_defaults(Variant variant, std::span<const Option> options) {
    const std::size_t named = variant.empty() ? options.size() : variant.size();
    variant.resize(options.size());
    for (std::size_t i = 0; const Option& option : options) {
        if (option.index_of(variant[i]) == option.values.size())
            variant[i] = option.is_switch && i >= named ? option.values.front() : option.usual;
        ++i;
    }
    return variant;
}

Variant canonical_variant(Variant variant, std::span<const Option> options) {
    variant = with_defaults(std::move(variant), options);
    const auto is_off = [&](const Option& option) {
        return option.is_switch && variant.back() == option.values.front();
    };
    while (!variant.empty() && is_off(options[variant.size() - 1])) variant.pop_back();
    return variant;
}

std::string variant_text(const Variant& variant) {
    return join(variant, " ");
}

Variant read_variant(std::string_view text) {
    const std::vector<std::string_view> values = words(text);
    return {values.begin(), values.end()};
}

std::string square_name(int side) {
    return fmt::format("{0}x{0}", side);
}

Option sides_option(int least, int most, int usual) {
    Option option{"size", {}, square_name(usual)};
    for (int side = least; side <= most; ++side) option.values.push_back(square_name(side));
    return option;
}

int side_named(std::string_view name) {
    return to_number<int>(name.substr(0, name.find('x'))).value();
}

}  // namespace fruitdrop
