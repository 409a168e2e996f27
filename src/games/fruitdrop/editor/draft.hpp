// A level while it is being made. It is a game whose moves are edits, so it has undo and autosave as any game
// does.
#pragma once

#include "engine/game_type_of.hpp"
#include "games/fruitdrop/formats/level_code.hpp"

namespace fruitdrop {

struct DraftRules {
    using Position = LevelParts;
    /// An edit replaces a stretch of the digits that spell the draft, so one sort of move serves for every
    /// change.
    struct Move {
        std::size_t from = 0;
        std::size_t length = 0;
        CodeDigits digits{};
        bool operator==(const Move&) const = default;
    };
    static constexpr const char* kName = "editor";

    static std::vector<Option> options() { return {}; }
    /// Every new draft is an empty board.
    static Position deal(const Variant& variant, std::uint64_t seed);
    /// Starts a draft from any text that holds a game of Fruit Drop.
    static Opened<Position> open(std::string_view text, const OpenOptions& wanted);
    static std::optional<Position> after(const Position& position, const Move& move);
    static Status status(const Position& /*position*/) { return Status::Playing; }

    static std::string write_start(const Position& position) { return letters_of(digits_of(position)); }
    static Position read_start(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view word);
};

using Draft = GameOf<DraftRules>;

DraftRules::Move edit_between(const LevelParts& before, const LevelParts& after);

/// Takes the game's starting board. Pieces need the standard style, so a draft always has that.
LevelParts draft_from(const FruitGame& game, const LevelInfo& level);

/// Returns the board as it is when the level starts, once all that floats has fallen.
FruitPosition board_at_rest(const LevelParts& draft);
/// Whether a goal leaves the player something to do on this board.
bool has_a_point(const Goal& goal, const FruitRules& rules, const FruitPosition& start);
/// Returns the level that the draft makes: its board at rest, and those of its goals that have a point.
FruitGame level_of_draft(const LevelParts& draft);

/// Cuts or extends the board at the top and on the right.
LevelParts resized(LevelParts draft, Size size);
/// Puts fruit in every empty cell or, if there is none, new fruit in place of the old.
LevelParts filled(LevelParts draft, std::uint64_t seed);
bool has_empty_cell(const LevelParts& draft);

}  // namespace fruitdrop
