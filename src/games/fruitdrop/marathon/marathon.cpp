#include "games/fruitdrop/marathon/marathon.hpp"

#include <algorithm>
#include <array>

#include "base/values.hpp"
#include "core/random.hpp"

namespace fruitdrop {
namespace {

struct Stage {
    Size size;
    int kinds = 0;
    int target = 0;
};

/// The targets are set with tools/measure_play.cpp. Later stages have the last one's board.
constexpr std::array kStages{Stage{{8, 8}, 4, 120},    Stage{{9, 9}, 4, 350},    Stage{{10, 10}, 4, 1100},
                             Stage{{11, 10}, 4, 1950}, Stage{{11, 11}, 4, 2750}, Stage{{12, 11}, 4, 3600},
                             Stage{{12, 12}, 5, 4450}, Stage{{13, 12}, 5, 5350}, Stage{{13, 13}, 5, 6300},
                             Stage{{14, 14}, 5, 7300}};
constexpr int kListedStages = static_cast<int>(kStages.size());
constexpr const char* kNextStage = "next";

FruitRules stage_rules() {
    return {all_rules().front(), all_styles().front()};
}

const Stage& listed_stage(int stage) {
    return kStages.at(static_cast<std::size_t>(std::min(stage, kListedStages) - 1));
}

class MarathonType final : public GameTypeOf<MarathonRules> {
public:
    MarathonType() : GameTypeOf({.title = translatable("Marathon"), .has_undo = false}) {}

    /// A finished run is shared as its seed, under a comment that gives its result.
    [[nodiscard]] std::string text_to_share(const Game& game,
                                            const store::AttemptInfo& /*info*/) const override {
        if (!game.is_over()) return game.text();
        return "# " +
               tr("Fruit Drop Marathon: {} points, stage {}", game.count(), last_stage_of(game.count())) +
               "\n" + game.fresh_copy()->text();
    }

    [[nodiscard]] Command window_command() const override {
        Command command = GameType::window_command();
        command.flags.push_back(seed_flag());
        return command;
    }
};

}  // namespace

DealOptions stage_deal(std::uint64_t run_seed, int stage) {
    return {.size = listed_stage(stage).size,
            .kinds = listed_stage(stage).kinds,
            .seed = Random::stream(run_seed, static_cast<std::uint64_t>(stage)).next()};
}

/// Each stage past the list asks for more than the one before did, so that every run ends.
int stage_target(int stage) {
    constexpr int kFirstStep = 1000;
    constexpr int kStepGrowth = 150;
    const int beyond = std::max(0, stage - kListedStages);
    return listed_stage(stage).target + beyond * kFirstStep + kStepGrowth * beyond * (beyond + 1) / 2;
}

int clearing_bonus(int fruit_left) {
    constexpr int kMostLeft = 10;
    constexpr int kPerSquare = 4;
    return kPerSquare * std::max(0, kMostLeft * kMostLeft - fruit_left * fruit_left);
}

int last_stage_of(int score) {
    int stage = 1;
    while (stage_target(stage) <= score) ++stage;
    return stage;
}

MarathonRules::Position MarathonRules::deal(const Variant& /*variant*/, std::uint64_t seed) {
    return {.seed = seed, .board = fruitdrop::deal(stage_deal(seed, 1))};
}

std::optional<MarathonRules::Position> MarathonRules::after(Position position, Move move,
                                                            MoveEvents* events) {
    if (move.cell) {
        std::optional<FruitPosition> board =
            stage_rules().after(std::move(position.board), *move.cell, events);
        if (!board) return std::nullopt;
        position.board = std::move(*board);
        return position;
    }
    if (!position.is_stage_over()) return std::nullopt;
    position.carried = position.score();
    position.board = fruitdrop::deal(stage_deal(position.seed, ++position.stage));
    return position;
}

Status MarathonRules::status(const Position& position) {
    return position.is_stage_over() && position.score() < stage_target(position.stage) ? Status::Lost
                                                                                       : Status::Playing;
}

MarathonRules::Position MarathonRules::read_start(std::string_view text) {
    return deal({}, read_seed(text));
}

std::string MarathonRules::write_move(Move move) {
    return move.cell ? FruitRules::write_move(*move.cell) : kNextStage;
}

std::optional<MarathonRules::Move> MarathonRules::read_move(std::string_view word) {
    const std::optional<Cell> cell = FruitRules::read_move(word);
    return cell || word == kNextStage ? std::optional(Move{cell}) : std::nullopt;
}

BoardInPlay present_stage(const MarathonRun& run) {
    std::size_t start = run.move_count();
    while (start > 0 && run.moves()[start - 1].cell) --start;
    return {stage_rules(), run.position_after(start).board, run.position().board};
}

Removal largest_group_of(const MarathonRun& run, int first_stage) {
    Removal largest;
    for (std::size_t move = 0; move < run.move_count(); ++move) {
        if (run.position_after(move).stage >= first_stage)
            largest = larger(largest, removal_of(run.report(move)));
    }
    return largest;
}

const GameType& marathon_type() {
    static const MarathonType type;
    return type;
}

}  // namespace fruitdrop
