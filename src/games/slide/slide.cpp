#include "games/slide/slide.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/join.hpp"
#include "core/random.hpp"
#include "games/slide/board_file.hpp"

namespace fruitdrop::slide {

int Position::place_of(int tile) const {
    return static_cast<int>(std::ranges::find(tiles, tile) - tiles.begin());
}

Position solved(int side, Blank blank) {
    Position position{side, blank, std::vector<int>(static_cast<std::size_t>(side * side))};
    for (int tile = 0; tile < position.place_count(); ++tile)
        position.tiles.begin()[position.home_of(tile)] = tile;
    return position;
}

// Each step swaps two tiles and moves the gap one place, so swaps and gap distance have the same parity.
bool is_solvable(const Position& position) {
    int swaps = 0;
    for (int a = 0; a < position.place_count(); ++a) {
        for (int b = 0; b < a; ++b)
            swaps += position.home_of(position.at(b)) > position.home_of(position.at(a)) ? 1 : 0;
    }
    const auto colour = [&](int place) { return place / position.side + place % position.side; };
    return (swaps + colour(position.place_of(kGap)) + colour(position.home_of(kGap))) % 2 == 0;
}

std::vector<int> run_to(const Position& position, int tile) {
    const int side = position.side;
    const int gap = position.place_of(kGap);
    const int end = position.place_of(tile);
    const bool in_row = gap / side == end / side;
    std::vector<int> run;
    if (end == position.place_count() || (!in_row && gap % side != end % side)) return run;
    const int stride = (in_row ? 1 : side) * (end > gap ? 1 : -1);
    for (int place = gap; place != end; place += stride) run.push_back(position.at(place + stride));
    return run;
}

Position read_board(std::string_view text, Blank blank) {
    const std::vector<std::string_view> numbers = words(text, " \t,;");
    Position position{kShortestSide, blank};
    while (position.side < kLongestSide && position.place_count() + 1 < std::ssize(numbers)) ++position.side;
    const auto spare = std::ssize(numbers) - position.place_count();
    if (spare != 0 && spare != 1)
        throw InputError(tr("a board has 4, 9, 16, 25 or 36 numbers, not {}", numbers.size()));
    for (const std::string_view word : numbers) {
        const int tile = to_number<int>(word).value_or(-1);
        if (tile >= 0 && std::ssize(position.tiles) == position.place_count()) break;
        if (tile < 0 || tile >= position.place_count())
            throw InputError(
                tr("a tile is a number from 0 to {}, not {}", position.place_count() - 1, in_quotes(word)));
        if (std::ranges::count(position.tiles, tile) > 0)
            throw InputError(tr("{} comes twice", in_quotes(word)));
        position.tiles.push_back(tile);
    }
    return position;
}

Blank blank_named(std::string_view name) {
    return name == "last" ? Blank::Last : Blank::First;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{sides_option(3, kLongestSide, 4),
                                             {"blank", {"first", "last"}, "last"}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    Position position = solved(side_named(variant.at(0)), blank_named(variant.at(1)));
    for (Random random(seed); !is_solvable(position) || status(position) == Status::Won;)
        random.shuffle(position.tiles);
    return position;
}

Opened<Position> Rules::open(std::string_view text, const OpenOptions& wanted) {
    auto [line, board] = read_first(text, blank_named(wanted.variant.at(1)));
    // With an even side, a board can reach just one of the two goals.
    if (!is_solvable(board)) board.blank = board.blank == Blank::First ? Blank::Last : Blank::First;
    const std::string written = write_start(board);
    const Position start = on_line(line, [&] { return read_start(written); });
    return {{.variant = {square_name(start.side), written.substr(0, written.find(' ')), kOwn}}, start};
}

std::optional<Position> Rules::after(const Position& position, int tile) {
    Position next = position;
    for (const int moving : run_to(position, tile)) {
        std::iter_swap(std::ranges::find(next.tiles, kGap), std::ranges::find(next.tiles, moving));
        ++next.steps;
    }
    if (next.steps == position.steps) return std::nullopt;
    return next;
}

Status Rules::status(const Position& position) {
    return position.tiles == solved(position.side, position.blank).tiles ? Status::Won : Status::Playing;
}

std::string Rules::write_start(const Position& position) {
    return fmt::format("{} {}", position.blank == Blank::First ? "first" : "last", join(position.tiles, " "));
}

Position Rules::read_start(std::string_view text) {
    const std::string_view blank = text.substr(0, text.find_first_of(" \t"));
    Position position = read_board(text.substr(blank.size()), blank_named(options().at(1).read(blank)));
    if (!is_solvable(position)) throw InputError(tr("this board cannot be solved"));
    if (status(position) == Status::Won) throw InputError(tr("this board is already solved"));
    return position;
}

}  // namespace fruitdrop::slide
