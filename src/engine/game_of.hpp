// One game of any of the other puzzles. `Puzzle` is a struct of that puzzle's rules, with these members:
//
//   Position, Move           values; a position is all that undo restores
//   kName, kMeasure          its name in commands and files, and what its results compare
//   options, deal            what can be chosen, and the start for a variant and a seed
//   after, standing          the position that a move leads to, if it is legal; whether the game goes on
//   count                    the moves or points so far, unless the measure is time
//   write_start, read_start  a start as one line of text
//   write_move, read_move    a move as one word
//   open (optional)          an origin and a start from a file in the puzzle's own format
//   deal_again (optional)    a new start like one whose variant is not among the options
#pragma once

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/strings.hpp"
#include "engine/history.hpp"
#include "engine/measure.hpp"
#include "engine/puzzle_file.hpp"

namespace fruitdrop {

/// A game that is stuck is not over: undo or a shuffle can still win it.
enum class Standing { Playing, Stuck, Won, Lost };

/// What a file in a puzzle's own format may leave open.
struct Wish {
    Variant variant{};
    std::uint64_t seed = 0;
    std::string file_name{};
};

template <typename AnyPosition>
struct Opened {
    Origin origin;
    AnyPosition start;
    /// A player's progress, in the puzzle's notation.
    std::string moves{};
};

template <typename Puzzle>
class PuzzleGame : public History<typename Puzzle::Position, typename Puzzle::Move> {
public:
    using Position = typename Puzzle::Position;
    using Move = typename Puzzle::Move;
    using Report = Move;

    PuzzleGame(Origin origin, Position start)
        : History<Position, Move>(std::move(start)), origin_(std::move(origin)) {}

    static PuzzleGame deal(const Variant& wanted, std::uint64_t seed) {
        const Variant variant = dealable(wanted, Puzzle::options());
        return {{variant, seed}, Puzzle::deal(variant, seed)};
    }

    /// From what write() gave, or from a file in the puzzle's own format.
    static PuzzleGame read(std::string_view text, Wish wish = {}) {
        if constexpr (requires { Puzzle::open(text, wish); }) {
            if (!puzzle_named_in(text)) {
                wish.variant = dealable(wish.variant, Puzzle::options());
                auto [origin, start, moves] = telling_kind(text, [&] { return Puzzle::open(text, wish); });
                PuzzleGame game(std::move(origin), std::move(start));
                game.play_all({0, moves});
                return game;
            }
        }
        if (puzzle_named_in(text) != Puzzle::kName)
            throw InputError(tr("the first line must be {}", fmt::format("puzzle: {}", Puzzle::kName)));
        const PuzzleFile file = read_puzzle_file(text);
        PuzzleGame game(file.origin,
                        on_line(file.start.number, [&] { return Puzzle::read_start(file.start.text); }));
        game.play_all(file.moves);
        const std::size_t standing_moves = game.moves().size();
        game.play_all(file.undone);
        game.seek(standing_moves);
        return game;
    }

    [[nodiscard]] std::string write() const {
        return write_puzzle_file({Puzzle::kName,
                                  origin_,
                                  {0, Puzzle::write_start(this->start())},
                                  {0, write_moves(this->moves())},
                                  {0, write_moves(this->undone_moves())}});
    }

    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] Standing standing() const { return Puzzle::standing(this->position()); }
    [[nodiscard]] bool is_over() const { return standing() == Standing::Won || standing() == Standing::Lost; }

    [[nodiscard]] PuzzleGame restarted() const { return {origin_, this->start()}; }

    /// Gives it a table of results apart from the deals that were played here from their start.
    void set_apart() {
        if (origin_.variant.empty() || origin_.variant.back() != kOwn) origin_.variant.emplace_back(kOwn);
    }

    /// A new deal of the same sort.
    [[nodiscard]] PuzzleGame another(std::uint64_t seed) const {
        if constexpr (requires { Puzzle::deal_again(this->start(), origin_.variant, seed); }) {
            Variant variant = origin_.variant;
            variant.resize(Puzzle::options().size());
            return {{variant, seed}, Puzzle::deal_again(this->start(), origin_.variant, seed)};
        } else {
            return deal(origin_.variant, seed);
        }
    }

    // Each gives the move that it made or took back, if there was one.
    std::optional<Move> play(const Move& move) {
        std::optional<Position> next = is_over() ? std::nullopt : Puzzle::after(this->position(), move);
        if (!next) return std::nullopt;
        Move played = move;
        this->record(played, std::move(*next));
        return played;
    }

    std::optional<Move> undo() {
        if (this->moves().empty()) return std::nullopt;
        this->seek(this->moves().size() - 1);
        return this->undone_moves().front();
    }

    std::optional<Move> redo() {
        if (this->undone_moves().empty()) return std::nullopt;
        this->seek(this->moves().size() + 1);
        return this->moves().back();
    }

    bool operator==(const PuzzleGame&) const = default;

private:
    static std::string write_moves(std::span<const Move> moves) {
        std::string text;
        for (const Move& move : moves) text += (text.empty() ? "" : " ") + Puzzle::write_move(move);
        return text;
    }

    void play_all(const Line& line) {
        for (const std::string_view word : words(line.text)) {
            const std::optional<Move> move = Puzzle::read_move(to_lower(word));
            if (!move || !play(*move))
                throw InputError(line.number,
                                 tr("move {}, {}, is illegal", this->moves().size() + 1, in_quotes(word)));
        }
    }

    Origin origin_;
};

}  // namespace fruitdrop
