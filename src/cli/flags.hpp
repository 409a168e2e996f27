// Flags whose values are checked as they are parsed. A value that is refused is bad usage.
#pragma once

#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop::cli {

inline void add_flag_with(CLI::App& command, const std::string& flag, const char* type,
                          const std::string& help, const std::function<void(const std::string&)>& take) {
    const std::function<void(const std::string&)> store = [flag, take](const std::string& text) {
        try {
            take(text);
        } catch (const InputError& error) {
            throw CLI::ValidationError(flag, error.what());
        }
    };
    command.add_option_function(flag, store, help)->type_name(type);
}

/// A flag whose value `read` turns into `target`.
template <typename Target, typename Read>
void add_value(CLI::App& command, const std::string& flag, const char* type, const std::string& help,
               Target& target, Read read) {
    add_flag_with(command, flag, type, help,
                  [&target, read](const std::string& text) { target = read(text); });
}

template <typename Number>
auto number_between(Number least, Number most) {
    return [=](std::string_view text) {
        const std::optional<Number> number = to_number<Number>(text);
        if (number >= least && number <= most) return *number;
        throw InputError(tr("must be a number from {} to {}, not {}", least, most, in_quotes(text)));
    };
}

}  // namespace fruitdrop::cli
