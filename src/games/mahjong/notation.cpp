#include <algorithm>

#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {
namespace {

constexpr std::string_view kShuffle = "shuffle";

}  // namespace

std::string layout_name_of(std::string_view file_name) {
    constexpr std::size_t kLongest = 24;
    std::string name(file_name.substr(0, std::min(file_name.rfind('.'), kLongest)));
    std::ranges::replace_if(
        name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    return (name.empty() ? "own" : name) + ".layout";
}

Opened<Position> Rules::open(std::string_view text, const OpenOptions& wanted) {
    const std::string& set = wanted.variant.at(1);
    // Dealing comes first, since GCC 12 destroys a nested aggregate twice if a later member throws.
    const Position start = deal_on(read_layout(text), set, wanted.seed).start;
    Origin origin{{layout_name_of(wanted.file_name), set}, wanted.seed};
    origin.source = wanted.source(text, "own.layout");
    return {origin, start};
}

std::string Rules::write_start(const Position& position) {
    std::string text;
    for (Tile tile = 0; const Place& place : position.layout->places()) {
        text += fmt::format("{}{},{},{}={}", text.empty() ? "" : " ", place.x, place.y, place.z,
                            position.faces[tile++]);
    }
    return text;
}

Position Rules::read_start(std::string_view text) {
    std::vector<Place> places;
    Position position;
    std::bitset<kFaces + 1> unpaired;
    for (const std::string_view word : words(text)) {
        std::vector<int> numbers;
        for (const std::string_view part : split(word, ",="))
            numbers.push_back(to_number<int>(part).value_or(-1));
        if (numbers.size() != 4 || numbers[3] < 1 || numbers[3] > kFaces)
            throw InputError(tr("a tile is written like {}, not {}", "4,2,0=36", in_quotes(word)));
        places.push_back({numbers[0], numbers[1], numbers[2]});
        position.faces.push_back(static_cast<Face>(numbers[3]));
        unpaired.flip(sort_of(position.faces.back()));
    }
    position.layout = std::make_shared<Layout>(std::move(places));
    position.left = position.layout->all();
    if (unpaired.any()) throw InputError(tr("this board cannot be solved"));
    return position;
}

std::string Rules::write_move(const Move& move) {
    return move ? fmt::format("{}-{}", move->first, move->second) : std::string(kShuffle);
}

std::optional<Rules::Move> Rules::read_move(std::string_view word) {
    if (word == kShuffle) return std::make_optional<Move>();
    const std::vector<std::string_view> parts = split(word, "-");
    const std::optional<Tile> first = to_number<Tile>(parts.front());
    const std::optional<Tile> second = to_number<Tile>(parts.back());
    if (parts.size() != 2 || !first || !second) return std::nullopt;
    return Pair{*first, *second};
}

}  // namespace fruitdrop::mahjong
