#include "base/values.hpp"

#include <functional>
#include <limits>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

template <typename Entry, typename Name>
std::string list_names(std::span<const Entry> table, Name name) {
    std::string list;
    for (const Entry& entry : table) list.append(list.empty() ? "" : ", ").append(std::invoke(name, entry));
    return list;
}

}  // namespace

std::string rules_names() {
    return list_names(all_rules(), &Rules::name);
}

std::string style_names() {
    return list_names(all_styles(), &Style::name);
}

std::string method_names() {
    return list_names(all_methods(), method_name);
}

Rules read_rules(std::string_view text) {
    if (const auto rules = find_rules(to_lower(text))) return *rules;
    throw InputError(tr("unknown rules {}; choose from {}", in_quotes(text), rules_names()));
}

Style read_style(std::string_view text) {
    if (const auto style = find_style(to_lower(text))) return *style;
    throw InputError(tr("unknown style {}; choose from {}", in_quotes(text), style_names()));
}

Method read_method(std::string_view text) {
    if (const auto method = find_method(to_lower(text))) return *method;
    throw InputError(tr("unknown method {}; choose from {}", in_quotes(text), method_names()));
}

std::uint64_t read_seed(std::string_view text) {
    if (const auto seed = to_number<std::uint64_t>(text)) return *seed;
    throw InputError(tr("a seed is a whole number from 0 to {}, not {}",
                        std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
}

int read_kinds(std::string_view text, int fewest) {
    const int kinds = to_number<int>(text).value_or(0);
    if (kinds >= fewest && kinds <= kMostKinds) return kinds;
    throw InputError(
        tr("the kinds of fruit must be from {} to {}, not {}", fewest, kMostKinds, in_quotes(text)));
}

Size read_size(std::string_view text, Size least, Size most) {
    const std::string plain = replace_all(text, "×", "x");
    const auto sides = split(plain, "xX");
    if (sides.size() == 2) {
        const Size size{to_number<int>(trim(sides[0])).value_or(0),
                        to_number<int>(trim(sides[1])).value_or(0)};
        if (size.width >= least.width && size.width <= most.width && size.height >= least.height &&
            size.height <= most.height) {
            return size;
        }
    }
    throw InputError(tr("the size must be from {}x{} to {}x{}, not {}", least.width, least.height, most.width,
                        most.height, in_quotes(text)));
}

}  // namespace fruitdrop
