#include "games/mahjong/mahjong.hpp"

#include <algorithm>
#include <numeric>

#include "games/mahjong/layouts.hpp"

namespace fruitdrop::mahjong {
namespace {

/// Gives each pair of `way` one of `faces`, at random.
void assign_faces(Position& position, const Way& way, std::vector<Face> faces, Random& random) {
    random.shuffle(faces);
    for (std::size_t index = 0; const Pair& pair : way.pairs)
        position.faces[pair.first] = position.faces[pair.second] = faces.at(index++);
}

std::vector<Face> sorts_in(std::string_view set) {
    std::vector<Face> sorts(set == "easy" ? kEasySorts : kSorts);
    std::iota(sorts.begin(), sorts.end(), set == "classic" ? kFirstClassic : 1);
    if (set == "classic") sorts.back() = kFirstSeason;
    return sorts;
}

/// Hands out `members`, flowers and seasons, to the tiles that were painted with their family's first face.
void assign_flowers_and_seasons(Position& position, std::vector<Face> members, Random& random) {
    random.shuffle(members);
    for (Tile tile = 0; tile < position.faces.size(); ++tile) {
        const auto member = std::ranges::find(members, position.faces[tile], sort_of);
        if (!position.left[tile] || member == members.end()) continue;
        position.faces[tile] = *member;
        members.erase(member);
    }
}

}  // namespace

std::vector<Pair> available_pairs(const Position& position) {
    const std::vector<Tile> free = position.layout->free_tiles(position.left);
    std::vector<Pair> pairs;
    for (auto first = free.begin(); first != free.end(); ++first) {
        for (auto second = first + 1; second != free.end(); ++second) {
            if (position.sort_at(*first) == position.sort_at(*second)) pairs.push_back({*first, *second});
        }
    }
    return pairs;
}

Deal deal_on(Layout layout, std::string_view set, std::uint64_t seed) {
    Random random(seed);
    const Way way = take_apart(layout, layout.all(), random);
    if (way.prospect != Prospect::Winnable)
        throw InputError(tr("no way was found to take this layout apart in pairs"));

    std::vector<Face> set_faces = sorts_in(set);
    random.shuffle(set_faces);
    // Faces are dealt four tiles at a time, so that a small layout still leaves a choice of partner.
    std::vector<Face> pair_faces(way.pairs.size());
    for (std::size_t pair = 0; pair < pair_faces.size(); ++pair)
        pair_faces[pair] = set_faces[pair / 2 % set_faces.size()];

    Position start{.faces = std::vector<Face>(layout.size()), .left = layout.all()};
    start.layout = std::make_shared<Layout>(std::move(layout));
    assign_faces(start, way, pair_faces, random);
    std::vector<Face> members;
    for (const Face first : {kFirstFlower, kFirstSeason}) {
        for (auto count = std::ranges::count(start.faces, first); count-- > 0;)
            members.push_back(static_cast<Face>(first + count % kFamily));
    }
    assign_flowers_and_seasons(start, members, random);
    return {start, way.pairs};
}

Shuffle shuffle(const Position& position) {
    // The seed comes from the position, so that a stored game shuffles the same way again.
    std::uint64_t seed = 0;
    std::vector<Face> pair_faces;
    std::vector<Face> members;
    std::bitset<kFaces + 1> unpaired;
    for (Tile tile = 0; tile < position.faces.size(); ++tile) {
        if (!position.left[tile]) continue;
        const Face face = position.sort_at(tile);
        if (face >= kFirstFlower) members.push_back(position.faces[tile]);
        seed = Random(seed + tile * kSorts + face).next();
        if (unpaired.flip(face)[face]) pair_faces.push_back(face);
    }
    Random random(seed);
    const Way way = take_apart(*position.layout, position.left, random);
    Shuffle result{way.prospect, position};
    assign_faces(result.position, way, pair_faces, random);
    assign_flowers_and_seasons(result.position, members, random);
    return result;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{
        {"layout", layout_names(), "turtle", true},
        {.key = "set", .values = {"easy", "full", "classic"}, .usual = "classic", .daily_values = {"full"}}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    return deal_on(layout_named(variant.at(0)), variant.at(1), seed).start;
}

Position Rules::deal_again(const Position& like, const Variant& variant, std::uint64_t seed) {
    try {
        return deal_on(*like.layout, canonical_variant(variant, options()).at(1), seed).start;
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
        position.sort_at(first) != position.sort_at(second))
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
