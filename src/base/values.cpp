#include "base/values.hpp"

#include <limits>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {

std::uint64_t read_seed(std::string_view text) {
    if (const auto seed = to_number<std::uint64_t>(text)) return *seed;
    throw InputError(tr("a seed is a whole number from 0 to {}, not {}",
                        std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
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
