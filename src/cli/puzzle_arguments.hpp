// What the other puzzles' commands share.
#pragma once

#include <ostream>

#include "base/files.hpp"
#include "cli/commands.hpp"
#include "engine/seeds.hpp"
#include "engine/variant.hpp"

namespace fruitdrop::cli {

/// Calls `read` with the file, or with standard input for "-". A refusal names which.
template <typename Read>
auto with_input(const std::string& path, Read read) {
    if (path == "-") return naming(tr("standard input"), [&] { return read(stdin); });
    return naming(path, [&] { return read(open_to_read(path).get()); });
}

/// Empty where no flag chose.
inline Variant chosen_variant(const Arguments& arguments, const std::vector<Option>& options) {
    Variant variant;
    for (const Option& option : options)
        variant.push_back(arguments.choices.contains(option.key) ? arguments.choices.at(option.key) : "");
    return variant;
}

inline std::uint64_t chosen_seed(const Arguments& arguments) {
    return arguments.overrides.seed.value_or(fresh_seed());
}

/// At once, for a program that waits for each answer before it asks again.
inline void print_line(std::ostream& out, const std::string& line) {
    if (!(out << line << '\n' << std::flush))
        throw std::runtime_error(tr("could not write to standard output"));
}

}  // namespace fruitdrop::cli
