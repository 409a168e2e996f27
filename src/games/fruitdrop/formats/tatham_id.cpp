#include <algorithm>

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/importer.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/formats/tatham.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/options.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

/// The parts of an ID's parameters, such as "15x10c3s2r". The r only affects Tatham's generator.
struct Parameters {
    std::string width;
    std::string height;
    std::string kinds = "3";
    std::string scoring = "2";
};

std::optional<Parameters> cut_parameters(std::string_view written) {
    const std::string lowered = to_lower(trim(written));
    std::string_view text = lowered;
    const auto take = [&](std::string_view marker, std::string& digits) {
        if (!text.starts_with(marker)) return;
        text.remove_prefix(marker.size());
        digits.assign(text.begin(), std::ranges::find_if_not(text, is_digit));
        text.remove_prefix(digits.size());
    };
    Parameters parameters;
    take("", parameters.width);
    // One number gives a square's size only if more follows, since a bare number is a row or a label.
    if (!text.empty()) parameters.height = parameters.width;
    take("x", parameters.height);
    take("c", parameters.kinds);
    take("s", parameters.scoring);
    if (parameters.width.empty() || parameters.height.empty() || !(text.empty() || text == "r"))
        return std::nullopt;
    return parameters;
}

Board read_cells(std::string_view text, Size size, int kinds) {
    const auto cells = words(text, ", \t\r\n");
    const int wanted = size.width * size.height;
    if (std::ssize(cells) != wanted) {
        throw InputError(
            tr("a {}x{} game ID needs {} cells, not {}", size.width, size.height, wanted, cells.size()));
    }
    Board board(size);
    for (int index = 0; const std::string_view cell : cells) {
        const int kind = to_number<int>(cell).value_or(-1);
        if (kind < 0 || kind > kinds)
            throw InputError(tr("{} is not a cell from 0 to {}", in_quotes(cell), kinds));
        board.set({index % size.width, size.height - 1 - index / size.width}, static_cast<Kind>(kind));
        ++index;
    }
    return board;
}

}  // namespace

bool looks_like_tatham_id(std::string_view written) {
    const std::string id = without_link(written);
    const std::string_view text = id;
    const std::size_t end = text.find_first_of(":#");
    if (end == std::string_view::npos || !cut_parameters(text.substr(0, end))) return false;
    // "15x15: my board" and "15x15 #2" are titles.
    const std::string_view rest = trim(text.substr(end + 1));
    if (text[end] == '#') return !has_any(trim(text), kSpaces);
    return has_any(rest, ",") && is_digit(rest.front()) && !is_title(rest);
}

FruitGame read_tatham_id(std::string_view written, const Overrides& overrides) {
    const std::string id = without_link(written);
    const std::string_view text = id;
    const std::size_t end = text.find_first_of(":#");
    const std::optional<Parameters> parameters = cut_parameters(text.substr(0, end));
    if (!parameters || end == std::string_view::npos)
        throw InputError(tr("not a game ID such as 3x2c3s2:1,1,2,3,3,2"));
    if (text[end] == '#') {
        throw InputError(
            tr("a seed ID depends on Tatham's own generator; give the game ID, from Game > Specific"));
    }
    if (parameters->scoring != "1" && parameters->scoring != "2")
        throw InputError(tr("the scoring must be s1 or s2"));

    const Rules rules =
        overrides.rules.value_or(read_rules(parameters->scoring == "1" ? "tatham1" : "tatham"));
    const Style style = overrides.style.value_or(all_styles().front());
    const int kinds = read_kinds(parameters->kinds, 1);
    const Board board =
        read_cells(text.substr(end + 1), read_size(parameters->width + "x" + parameters->height), kinds);
    if (const auto unrest = find_unrest(board, rules, style))
        throw InputError(describe(*unrest, rules, style));
    return {rules, style, Position{board, {overrides.seed.value_or(0), overrides.kinds.value_or(kinds)}}};
}

}  // namespace fruitdrop
