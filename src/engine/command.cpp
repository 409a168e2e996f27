#include "engine/command.hpp"

#include <ostream>

#include "base/join.hpp"
#include "base/values.hpp"

namespace fruitdrop {
namespace {

bool names_a_file(const Option& option, const std::string& text) {
    std::error_code not_a_path;
    return option.or_file && option.index_of(to_lower(text)) == option.values.size() &&
           (text == "-" || has_any(text, "./") || std::filesystem::exists(text, not_a_path));
}

}  // namespace

std::uint64_t Arguments::seed() const {
    return value("--seed", read_seed).value_or(fresh_seed());
}

Variant Arguments::variant(std::span<const Option> options) const {
    Variant chosen;
    for (const Option& option : options) {
        const std::string given = text("--" + option.key);
        chosen.push_back(given.empty() || names_a_file(option, given) ? "" : option.read(given));
    }
    return chosen;
}

std::optional<std::string> Arguments::file(std::span<const Option> options) const {
    if (!operands.empty()) return operands.front();
    for (const Option& option : options) {
        if (names_a_file(option, text("--" + option.key))) return text("--" + option.key);
    }
    return std::nullopt;
}

Operand file_operand() {
    return {.name = "FILE", .help = tr("A file, or - for standard input"), .required = true};
}

Flag seed_flag() {
    return {"--seed", "N", tr("The same seed gives the same board"), read_seed};
}

Flag json_flag() {
    return {"--json", "", tr("Print one JSON object a line")};
}

Flag option_flag(const Option& option) {
    return {"--" + option.key, option.or_file ? "NAME|FILE" : "NAME", join(option.values, ", "),
            [&option](std::string_view text) {
                return names_a_file(option, std::string(text)) ? "" : option.read(text);
            }};
}

void print_line(std::ostream& out, const std::string& line) {
    if (!(out << line << '\n' << std::flush))
        throw std::runtime_error(tr("could not write to standard output"));
}

}  // namespace fruitdrop
