// What the player chooses before one of the other puzzles is dealt.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace fruitdrop {

struct Option {
    /// Also the name of its flag.
    std::string key;
    std::vector<std::string> values;
    std::string usual;
    /// Its flag also takes the path of a file.
    bool or_file = false;

    [[nodiscard]] std::size_t index_of(const std::string& value) const;
    /// In either letter case. Throws an InputError that names the choices.
    [[nodiscard]] std::string read(std::string_view text) const;
};

/// A value for each of a puzzle's options, in their order. A board from a file may have values of its own.
using Variant = std::vector<std::string>;

inline constexpr const char* kOwn = "own";

/// `variant` with the usual value wherever it has none that the option offers.
Variant dealable(Variant variant, std::span<const Option> options);

std::string variant_text(const Variant& variant);
Variant read_variant(std::string_view text);

/// "4x4"
std::string square_name(int side);
Option sides_option(int least, int most, int usual);
/// The side that square_name() gave.
int side_named(std::string_view name);

}  // namespace fruitdrop
