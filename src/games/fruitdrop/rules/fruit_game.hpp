// One game of Fruit Drop: the board core's rules in the engine's form.
#pragma once

#include <functional>

#include "engine/game_of.hpp"
#include "fruitdrop/core/deal.hpp"
#include "pieces/play.hpp"

namespace fruitdrop {

struct FruitRules {
    using Position = FruitPosition;
    using Move = Cell;
    using Report = MoveEvents;

    static constexpr const char* kName = store::kFruitDrop;

    Rules rules;
    Style style;

    [[nodiscard]] std::optional<FruitPosition> after(FruitPosition position, Cell cell,
                                                     MoveEvents* events = nullptr) const;
    /// Plays a move that must be legal.
    Removal play(FruitPosition& position, Cell cell) const {
        return fruitdrop::play(position, rules, style, cell).value();
    }
    [[nodiscard]] Status status(const FruitPosition& position) const;
    [[nodiscard]] int count(const FruitPosition& position) const {
        return outcome(position, rules, style).score;
    }

    static std::string write_start(const FruitPosition& position);
    static std::string write_move(Cell cell);
    static std::optional<Cell> read_move(std::string_view word);

    bool operator==(const FruitRules&) const = default;
};

Removal removal_of(const MoveEvents& events);

/// Returns the larger of two removals, or the first if they are the same size.
inline Removal larger(Removal first, Removal second) {
    return second.size > first.size ? second : first;
}

class FruitGame final : public GameOf<FruitRules> {
public:
    explicit FruitGame(const DealOptions& options);
    /// Makes a game from a board that was read. Files name no dealing method, so each is tried on the seed.
    FruitGame(const Rules& rules, const Style& style, const FruitPosition& start);

    [[nodiscard]] const Rules& rules() const { return rule_set().rules; }
    [[nodiscard]] const Style& style() const { return rule_set().style; }
    [[nodiscard]] const Board& board() const { return position().board; }
    [[nodiscard]] int kinds() const { return start().supply.kinds; }
    [[nodiscard]] Outcome outcome() const { return fruitdrop::outcome(position(), rules(), style()); }
    /// Returns the options that deal this game's start, if any do.
    [[nodiscard]] const std::optional<DealOptions>& dealt_by() const { return dealt_by_; }

    [[nodiscard]] Removal removal(std::size_t move) const { return removal_of(report(move)); }
    [[nodiscard]] Removal largest_group() const;
    /// Returns a copy with no moves, which keeps the goals and is no longer a challenge.
    [[nodiscard]] FruitGame restarted() const;

    [[nodiscard]] const std::vector<Goal>& goals() const { return level_info().goals; }
    [[nodiscard]] GoalProgress progress_to(const Goal& goal) const override;
    void set_challenge(Challenge challenge) { challenge_ = std::move(challenge); }
    [[nodiscard]] std::optional<Challenge> challenge() const override { return challenge_; }

    [[nodiscard]] std::unique_ptr<Game> fresh_copy() const override {
        return std::make_unique<FruitGame>(restarted());
    }
    [[nodiscard]] std::string text() const override;
    [[nodiscard]] std::string board_key() const override { return FruitRules::write_start(start()); }
    [[nodiscard]] store::Table table() const override;
    void add_details(store::Result& result) const override;

    /// Two methods can deal the same small board, so the method does not count.
    bool operator==(const FruitGame& other) const { return text() == other.text(); }

private:
    FruitGame(const FruitRules& rules, const FruitPosition& start,
              const std::optional<DealOptions>& dealt_by);

    std::optional<DealOptions> dealt_by_;
    std::optional<Challenge> challenge_;
};

/// One board in play, as a view needs it. That may be a whole game, or a stage of a Marathon.
struct BoardInPlay {
    BoardInPlay(const FruitRules& played_by, const FruitPosition& first, const FruitPosition& now)
        : rules(played_by.rules), style(played_by.style), start(first), position(now) {}
    BoardInPlay(const FruitGame& game) : BoardInPlay(game.rule_set(), game.start(), game.position()) {}

    Rules rules;
    Style style;
    const FruitPosition& start;
    const FruitPosition& position;
    const Board& board = position.board;
    /// A game whose moves score more than its rules say gives the points of a legal move here.
    std::function<int(Cell)> points_at{};

    /// Returns what playing `cell` would strike and score.
    [[nodiscard]] std::optional<Struck> strike(Cell cell) const {
        std::optional<Struck> struck = strike_at(position, rules, cell);
        if (struck && points_at) struck->points = points_at(cell);
        return struck;
    }
};

/// Returns those of `goals` that are in the given state (open, met or missed) where `game` stands.
std::vector<Goal> goals_in_state(const FruitGame& game, std::span<const Goal> goals,
                                 GoalProgress::State state);
inline std::vector<Goal> open_goals(const FruitGame& game, std::span<const Goal> goals) {
    return goals_in_state(game, goals, GoalProgress::State::Open);
}

}  // namespace fruitdrop
