// A command of the command line as plain data, so that a game can offer one without knowing the parser.
#pragma once

#include <cstdio>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "engine/variant.hpp"

namespace fruitdrop {

/// A command throws a UsageError to exit with status 2. Any other exception gives status 1.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Flag {
    /// The name is written as "--seed" or "-o,--output". Arguments looks a flag up by its long name.
    std::string name;
    /// The help shows this word for the flag's value. A switch leaves it empty.
    std::string value_name;
    std::string help;
    /// Throws an InputError for a value that is refused, before the command runs.
    std::function<void(std::string_view)> check{};
    bool required = false;
    /// Names an earlier flag that cannot be given together with this one.
    std::string excludes{};
};

/// The positional argument of a command. An empty name means that the command takes none.
struct Operand {
    std::string name{};
    std::string help{};
    bool required = false;
    bool repeats = false;
};

/// The flags and operands that the user typed, with every value already checked.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string> flags;

    [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
    [[nodiscard]] std::string text(const std::string& flag, const std::string& usual = "") const {
        return has(flag) ? flags.at(flag) : usual;
    }
    template <typename Read>
    [[nodiscard]] auto value(const std::string& flag, Read read) const {
        return has(flag) ? std::optional(read(flags.at(flag))) : std::nullopt;
    }

    /// Returns the value of --seed, or a fresh seed if that flag was not given.
    [[nodiscard]] std::uint64_t seed() const;
    /// Returns the value of each option's flag, or an empty string where it was absent or named a file.
    [[nodiscard]] Variant variant(std::span<const Option> options) const;
    /// Returns the operand or, without one, the file that an option's flag named.
    [[nodiscard]] std::optional<std::string> file(std::span<const Option> options = {}) const;
};

struct Command {
    std::string name;
    std::string help;
    Operand operand{};
    std::vector<Flag> flags{};
    std::function<void(const Arguments&, std::ostream&)> run{};
};

Operand file_operand();
Flag seed_flag();
Flag json_flag();
/// Makes the flag that sets `option`, which must outlive the flag.
Flag option_flag(const Option& option);

template <typename Number>
constexpr auto number_between(Number least, Number most) {
    return [=](std::string_view text) {
        const std::optional<Number> number = to_number<Number>(text);
        if (number >= least && number <= most) return *number;
        throw InputError(tr("must be a number from {} to {}, not {}", least, most, in_quotes(text)));
    };
}

/// Calls `read` with the file, or with standard input for "-". An error names the source that failed.
template <typename Read>
auto with_input(const std::string& path, Read read) {
    if (path == "-") return with_error_context(tr("standard input"), [&] { return read(stdin); });
    return with_error_context(path, [&] { return read(open_to_read(path).get()); });
}

/// Flushes the line, since another program may wait for each answer before it asks again.
void print_line(std::ostream& out, const std::string& line);

}  // namespace fruitdrop
