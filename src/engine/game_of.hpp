// Makes a Game from a set of pure rules, by keeping the positions and moves that undo and redo need.
#pragma once

#include <algorithm>
#include <concepts>
#include <span>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "engine/game.hpp"
#include "engine/puzzle_file.hpp"

namespace fruitdrop {

/// What a game's rules must offer. Rules that count moves or points also have `count(position)`.
template <typename R>
concept GameRules =
    requires(const R rules, const typename R::Position position, const typename R::Move move) {
        // The name identifies the game in commands, in files and in the store.
        { R::kName } -> std::convertible_to<const char*>;
        // An illegal move leads to no position.
        { rules.after(position, move) } -> std::same_as<std::optional<typename R::Position>>;
        { rules.status(position) } -> std::same_as<Status>;
        // A start is written as one line, and a move as one word.
        { R::write_start(position) } -> std::same_as<std::string>;
        { R::write_move(move) } -> std::same_as<std::string>;
        { R::read_move(std::string_view()) } -> std::same_as<std::optional<typename R::Move>>;
    };

/// Rules may describe what each move did. They then name a type `Report`, and `after` takes a pointer to one
/// to fill.
template <typename R>
concept ReportsMoves = requires { typename R::Report; };

template <typename R>
struct ReportOf : std::type_identity<std::monostate> {};
template <ReportsMoves R>
struct ReportOf<R> : std::type_identity<typename R::Report> {};

template <GameRules R>
class GameOf : public Game {
public:
    using Position = typename R::Position;
    using Move = typename R::Move;
    using Report = typename ReportOf<R>::type;

    GameOf(Origin origin, Position start, R rules = {}) : origin_(std::move(origin)), rules_(rules) {
        append(std::move(start));
    }

    [[nodiscard]] const R& rule_set() const { return rules_; }
    [[nodiscard]] const Position& start() const { return position_after(0); }
    [[nodiscard]] const Position& position() const { return position_after(cursor_); }
    [[nodiscard]] const Position& position_after(std::size_t moves) const {
        return steps_.at(moves).position;
    }

    /// The played moves and the undone moves are both listed in playing order.
    [[nodiscard]] std::span<const Move> moves() const { return std::span(moves_).first(cursor_); }
    [[nodiscard]] std::span<const Move> undone_moves() const { return std::span(moves_).subspan(cursor_); }

    /// Returns the move that `change` made or took back, or null for any other change.
    [[nodiscard]] const Move* move_of(const Change& change) const {
        if (!change.is_within_game()) return nullptr;
        return &moves_.at(change.type == Change::Type::Moved ? cursor_ - 1 : cursor_);
    }

    /// Returns the report of what the move with this index did.
    [[nodiscard]] const Report& report(std::size_t move) const { return steps_.at(move + 1).report; }
    /// Returns the report of the move that `change` made or took back, or else an empty report.
    [[nodiscard]] const Report& report_of(const Change& change) const {
        if (!change.is_within_game()) return steps_.front().report;
        return report(change.type == Change::Type::Moved ? cursor_ - 1 : cursor_);
    }

    /// Plays `move` and drops the undone moves. Returns false, and changes nothing, if it is illegal.
    bool play(Move move) {
        if (is_over()) return false;
        Report report{};
        std::optional<Position> next;
        if constexpr (ReportsMoves<R>) {
            next = rules_.after(position(), move, &report);
        } else {
            next = rules_.after(position(), move);
        }
        if (!next) return false;
        for (; moves_.size() > cursor_; steps_.pop_back()) moves_.pop_back();
        moves_.push_back(std::move(move));
        append(std::move(*next), std::move(report));
        ++cursor_;
        return true;
    }

    bool play_word(std::string_view word) final {
        const std::optional<Move> move = R::read_move(word);
        return move && play(*move);
    }

    [[nodiscard]] std::vector<std::string> move_words() const final {
        std::vector<std::string> spelled;
        std::ranges::transform(moves_, std::back_inserter(spelled), R::write_move);
        return spelled;
    }

    void seek(std::size_t moves) final { cursor_ = std::min(moves, moves_.size()); }

    [[nodiscard]] const Origin& origin() const final { return origin_; }
    [[nodiscard]] Status status() const final { return steps_[cursor_].status; }
    [[nodiscard]] std::size_t move_count() const final { return cursor_; }
    [[nodiscard]] std::size_t undone_count() const final { return moves_.size() - cursor_; }

    [[nodiscard]] int count() const final {
        if constexpr (requires { rules_.count(position()); }) return rules_.count(position());
        return 0;
    }

    [[nodiscard]] std::string name() const final {
        if constexpr (requires { position().name; }) return position().name;
        return Game::name();
    }

    [[nodiscard]] std::unique_ptr<Game> fresh_copy() const override {
        return std::make_unique<GameOf>(origin_, start(), rules_);
    }

    [[nodiscard]] std::string text() const override {
        return write_puzzle_file({.puzzle = R::kName,
                                  .origin = origin_,
                                  .start = {.text = R::write_start(start())},
                                  .moves = {.text = write_moves(moves())},
                                  .undone = {.text = write_moves(undone_moves())}});
    }

    [[nodiscard]] std::string board_key() const override {
        return R::kName + (" " + R::write_start(start()));
    }

    [[nodiscard]] std::string answer_key() const final {
        if constexpr (requires { R::answer_key(start().solution); }) return R::answer_key(start().solution);
        return "";
    }

    [[nodiscard]] store::Table table() const override {
        return {.rules = variant_text(origin_.variant), .game = R::kName};
    }

    bool operator==(const GameOf& other) const {
        return origin_ == other.origin_ && start() == other.start() && moves_ == other.moves_ &&
               cursor_ == other.cursor_;
    }

private:
    /// The status is kept, since it can be costly to work out and every frame asks for it.
    struct Step {
        Position position;
        Status status;
        /// Describes the move that led to this position.
        Report report;
    };

    void append(Position position, Report report = {}) {
        const Status status = rules_.status(position);
        steps_.push_back({std::move(position), status, std::move(report)});
    }

    static std::string write_moves(std::span<const Move> moves) {
        std::string text;
        for (const Move& move : moves) text += (text.empty() ? "" : " ") + R::write_move(move);
        return text;
    }

    Origin origin_;
    R rules_;
    std::vector<Step> steps_;
    std::vector<Move> moves_;
    std::size_t cursor_ = 0;
};

/// Casts a Game to its real type. `game` must be played by the rules `R`.
template <GameRules R>
const typename R::Position& position_of(const Game& game) {
    return static_cast<const GameOf<R>&>(game).position();
}

}  // namespace fruitdrop
