// Mahjong solitaire: two free tiles that match go together, until none is left.
#pragma once

#include <memory>

#include "engine/game_of.hpp"
#include "games/mahjong/dealer.hpp"
#include "games/mahjong/faces.hpp"

namespace fruitdrop::mahjong {

struct Position {
    std::shared_ptr<const Layout> layout;
    std::vector<Face> faces;
    TileSet left;

    [[nodiscard]] Face sort_at(Tile tile) const { return sort_of(faces[tile]); }
    [[nodiscard]] bool is_free(Tile tile) const { return tile < faces.size() && layout->is_free(tile, left); }

    bool operator==(const Position& other) const {
        return *layout == *other.layout && faces == other.faces && left == other.left;
    }
};

/// Returns every pair that could go now.
std::vector<Pair> available_pairs(const Position& position);

struct Deal {
    Position start;
    std::vector<Pair> solution;
};

/// Deals the faces of `set` so that they can be won. Throws an InputError if the layout cannot come apart.
Deal deal_on(Layout layout, std::string_view set, std::uint64_t seed);

/// A shuffle deals the same faces to the same places in an order that can be won, if the shape allows one.
struct Shuffle {
    Prospect prospect = Prospect::NotKnown;
    Position position;
};
Shuffle shuffle(const Position& position);

/// Returns the name that a variant gives a layout from a file, so that it has its own table of results.
std::string layout_name_of(std::string_view file_name);

struct Rules {
    using Position = mahjong::Position;
    /// A move with no pair is a shuffle, which is legal only when the player is stuck.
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
