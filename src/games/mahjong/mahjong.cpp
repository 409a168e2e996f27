#include "games/mahjong/mahjong.hpp"

#include <algorithm>
#include <numeric>

#include "games/mahjong/layouts.hpp"

namespace fruitdrop::mahjong {
namespace {

/// Gives each pair of `way` one of `faces`, at random.
void paint(Position& position, const Way& way, std::vector<Face> faces, Random& random) {
    random.shuffle(faces);
    for (std::size_t index = 0; const Pair& pair : way.pairs)
        position.faces[pair.first] = position.faces[pair.second] = faces.at(index++);
}

}  // namespace

std::vector<Pair> available_pairs(const Position& position) {
    const std::vector<Tile> free = position.layout->free_tiles(position.left);
    std::vector<Pair> pairs;
    for (auto first = free.begin(); first != free.end(); ++first) {
        for (auto second = first + 1; second != free.end(); ++second) {
            if (position.faces[*first] == position.faces[*second]) pairs.push_back({*first, *second});
        }
    }
    return pairs;
}

Deal deal_on(Layout layout, std::string_view set, std::uint64_t seed) {
    Random random(seed);
    const Way way = take_apart(layout, layout.all(), random);
    if (way.prospect != Prospect::Winnable)
        throw InputError(tr("no way was found to take this layout apart in pairs"));

    std::vector<Face> set_faces(set == "easy" ? kEasyFaces : kFaces);
    std::iota(set_faces.begin(), set_faces.end(), 1);
    random.shuffle(set_faces);
    // Four at a time, so that a small layout still leaves a choice of partner.
    std::vector<Face> pair_faces(way.pairs.size());
    for (std::size_t pair = 0; pair < pair_faces.size(); ++pair)
        pair_faces[pair] = set_faces[pair / 2 % set_faces.size()];

    Position start{.faces = std::vector<Face>(layout.size()), .left = layout.all()};
    start.layout = std::make_shared<Layout>(std::move(layout));
    paint(start, way, pair_faces, random);
    return {start, way.pairs};
}

Shuffle shuffle(const Position& position) {
    // The seed comes from the position, so that a stored game shuffles the same way again.
    std::uint64_t seed = 0;
    std::vector<Face> pair_faces;
    std::bitset<kFaces + 1> unpaired;
    for (Tile tile = 0; tile < position.faces.size(); ++tile) {
        if (!position.left[tile]) continue;
        const Face face = position.faces[tile];
        seed = Random(seed + tile * kFaces + face).next();
        if (unpaired.flip(face)[face]) pair_faces.push_back(face);
    }
    Random random(seed);
    const Way way = take_apart(*position.layout, position.left, random);
    Shuffle result{way.prospect, position};
    paint(result.position, way, pair_faces, random);
    return result;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{{"layout", layout_names(), "turtle", true},
                                             {"set", {"easy", "full"}, "full"}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    return deal_on(layout_named(variant.at(0)), variant.at(1), seed).start;
}

Position Rules::deal_again(const Position& like, const Variant& variant, std::uint64_t seed) {
    try {
        return deal_on(*like.layout, dealable(variant, options()).at(1), seed).start;
    } catch (const InputError&) {
        // A shape that barely comes apart may defeat the search on another seed.
        return like;
    }
}

std::optional<Position> Rules::after(const Position& position, const Move& move) {
    if (!move) {
        if (status(position) != Status::Stuck) return std::nullopt;
        Shuffle shuffled = shuffle(position);
        if (shuffled.prospect != Prospect::Winnable) return std::nullopt;
        return std::move(shuffled.position);
    }
    const auto [first, second] = *move;
    if (first == second || !position.is_free(first) || !position.is_free(second) ||
        position.faces[first] != position.faces[second])
        return std::nullopt;
    Position next = position;
    next.left.reset(first).reset(second);
    return next;
}

Status Rules::status(const Position& position) {
    if (position.left.none()) return Status::Won;
    return available_pairs(position).empty() ? Status::Stuck : Status::Playing;
}

}  // namespace fruitdrop::mahjong
