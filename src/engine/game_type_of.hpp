// The GameType of rules whose games are stored as puzzle files.
#pragma once

#include "base/file_kinds.hpp"
#include "engine/game_of.hpp"
#include "engine/game_type.hpp"
#include "engine/marks.hpp"

namespace fruitdrop {

/// Rules that also read other programs' files have `open(text, wanted)`, which returns an Opened.
template <typename R>
concept DealtRules = GameRules<R> && requires {
    { R::options() } -> std::convertible_to<std::vector<Option>>;
    { R::deal(Variant(), std::uint64_t()) } -> std::same_as<typename R::Position>;
    { R::read_start(std::string_view()) } -> std::same_as<typename R::Position>;
};

template <DealtRules R>
GameOf<R> deal_game_of(const Variant& wanted, std::uint64_t seed) {
    const Variant variant = canonical_variant(wanted, R::options());
    const Origin origin{.variant = variant, .seed = seed, .dealt_here = true};
    return {origin, R::deal(variant, seed)};
}

template <DealtRules R>
GameOf<R> read_game_of(std::string_view text, OpenOptions wanted = {}) {
    if constexpr (requires { R::open(text, wanted); }) {
        wanted.variant = with_defaults(wanted.variant, R::options());
        if (!puzzle_named_in(text)) {
            Opened<typename R::Position> opened =
                with_format_diagnosis(text, [&] { return R::open(text, wanted); });
            GameOf<R> game(std::move(opened.origin), std::move(opened.start));
            play_words(game, {.text = opened.moves});
            return game;
        }
    }
    const PuzzleFile file = read_puzzle_file(text, R::kName);
    GameOf<R> game(file.origin, on_line(file.start.number, [&] { return R::read_start(file.start.text); }));
    play_words(game, file.moves);
    const std::size_t standing = game.move_count();
    play_words(game, file.undone);
    game.seek(standing);
    game.set_marks(marks_in(text));
    return game;
}

template <DealtRules R>
class GameTypeOf : public GameType {
public:
    explicit GameTypeOf(GameFacts type_facts) : GameType(R::kName, R::options(), std::move(type_facts)) {}

    [[nodiscard]] std::unique_ptr<Game> deal(const Variant& variant, std::uint64_t seed) const final {
        return std::make_unique<GameOf<R>>(deal_game_of<R>(variant, seed));
    }

    [[nodiscard]] std::unique_ptr<Game> read(std::string_view text, const OpenOptions& wanted) const final {
        return std::make_unique<GameOf<R>>(read_game_of<R>(text, wanted));
    }
};

}  // namespace fruitdrop
