// Mahjong solitaire: two free tiles that match go together, until none is left.
#pragma once

#include <memory>

#include "engine/game_of.hpp"
#include "games/mahjong/dealer.hpp"
#include "games/mahjong/faces.hpp"

namespace fruitdrop::mahjong {

struct Position {
    std::shared_ptr<const Layout> layout;
    /// By tile.
    std::vector<Face> faces;
    TileSet left;

    [[nodiscard]] Face sort_at(Tile tile) const { return sort_of(faces[tile]); }
    [[nodiscard]] bool is_free(Tile tile) const { return tile < faces.size() && layout->is_free(tile, left); }

    bool operator==(const Position& other) const {
        return *layout == *other.layout && faces == other.faces && left == other.left;
    }
};

/// Every pair that could go now.
std::vector<Pair> available_pairs(const Position& position);

struct Deal {
    Position start;
    std::vector<Pair> solution;
};

/// `set` is a value of that option. Throws an InputError if no order of pairs takes the layout apart.
Deal deal_on(Layout layout, std::string_view set, std::uint64_t seed);

/// The same faces on the same places in an order that can be won, if the shape allows one.
struct Shuffle {
    Prospect prospect = Prospect::NotKnown;
    Position position;
};
Shuffle shuffle(const Position& position);

/// What a variant calls the layout in a file, which so has a table of results of its own.
std::string layout_name_of(std::string_view file_name);

struct Rules {
    using Position = mahjong::Position;
    /// With no pair, a shuffle. That is legal only when stuck.
    using Move = std::optional<Pair>;

    static constexpr const char* kName = "mahjong";

    static const std::vector<Option>& options();
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Deals on the layout in a file.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);
    static Position deal_again(const Position& like, const Variant& variant, std::uint64_t seed);

    static std::optional<Position> after(const Position& position, const Move& move);
    static Status status(const Position& position);

    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view word);
};

}  // namespace fruitdrop::mahjong
