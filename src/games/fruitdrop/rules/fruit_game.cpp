#include "games/fruitdrop/rules/fruit_game.hpp"

#include <iterator>

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/rules/game_file.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/rules/piece_keys.hpp"

namespace fruitdrop {
namespace {

std::optional<DealOptions> find_deal(const Rules& rules, const Style& style, const FruitPosition& start) {
    if (!start.is_plain() || start.board.counts()[kEmpty] > 0) return std::nullopt;
    for (const Method method : all_methods()) {
        const DealOptions options{
            rules, style, start.board.size(), start.supply.kinds, method, start.supply.seed};
        if (can_deal(options) && FruitPosition(deal(options)) == start) return options;
    }
    return std::nullopt;
}

/// A board that no deal made gets the variant of the deals that are most like it.
Origin origin_of(const FruitRules& rules, const FruitPosition& start,
                 const std::optional<DealOptions>& dealt_by) {
    if (dealt_by) return {.variant = variant_of(*dealt_by), .seed = dealt_by->seed, .dealt_here = true};
    DealOptions like{rules.rules, rules.style, start.board.size(),
                     std::max(kFewestDealtKinds, start.supply.kinds)};
    // A tiny board may have more kinds than a balanced deal allows.
    if (!can_deal(like)) like.method = Method::Random;
    return {variant_of(like)};
}

}  // namespace

Removal removal_of(const MoveEvents& events) {
    const auto* struck = events.empty() ? nullptr : std::get_if<Struck>(&events.front());
    return struck != nullptr ? struck->removal() : Removal{};
}

std::optional<FruitPosition> FruitRules::after(FruitPosition position, Cell cell, MoveEvents* events) const {
    if (!fruitdrop::play(position, rules, style, cell, events)) return std::nullopt;
    return position;
}

Status FruitRules::status(const FruitPosition& position) const {
    if (has_move(position)) return Status::Playing;
    return outcome(position, rules, style).cleared ? Status::Won : Status::Lost;
}

std::string FruitRules::write_start(const FruitPosition& position) {
    return join(write_grid(position), "/") + replace_all(write_piece_keys(position), "\n", ";");
}

std::string FruitRules::write_move(Cell cell) {
    return cell_name(cell);
}

std::optional<Cell> FruitRules::read_move(std::string_view word) {
    return find_cell(word);
}

FruitGame::FruitGame(const FruitRules& rules, const FruitPosition& start,
                     const std::optional<DealOptions>& dealt_by)
    : GameOf(origin_of(rules, start, dealt_by), start, rules), dealt_by_(dealt_by) {}

FruitGame::FruitGame(const DealOptions& options)
    : FruitGame({options.rules, options.style}, deal(options), options) {}

FruitGame::FruitGame(const Rules& rules, const Style& style, const FruitPosition& start)
    : FruitGame({rules, style}, start, find_deal(rules, style, start)) {}

Removal FruitGame::largest_group() const {
    Removal largest;
    for (std::size_t move = 0; move < moves().size(); ++move) largest = larger(largest, removal(move));
    return largest;
}

FruitGame FruitGame::restarted() const {
    FruitGame fresh(rule_set(), start(), dealt_by_);
    fresh.set_level_info(level_info());
    return fresh;
}

GoalProgress FruitGame::progress_to(const Goal& goal) const {
    GoalProgress progress;
    for (std::size_t played = 0; played <= move_count() && progress.is_open(); ++played) {
        const FruitPosition& position = position_after(played);
        progress = track(goal, progress,
                         {.position = position,
                          .outcome = fruitdrop::outcome(position, rules(), style()),
                          .group = played > 0 ? removal(played - 1).size : 0,
                          .moves = static_cast<int>(played)});
    }
    return progress;
}

std::string FruitGame::text() const {
    return write_game_file(*this);
}

store::Table FruitGame::table() const {
    return {std::string(rules().name), std::string(style().name), board().width(), board().height(), kinds()};
}

void FruitGame::add_details(store::Result& result) const {
    result.largest_group = largest_group().size;
    result.fruit_left = position().fruit_left();
}

std::vector<Goal> goals_in_state(const FruitGame& game, std::span<const Goal> goals,
                                 GoalProgress::State state) {
    std::vector<Goal> found;
    std::ranges::copy_if(goals, std::back_inserter(found),
                         [&](const Goal& goal) { return game.progress_to(goal).state == state; });
    return found;
}

}  // namespace fruitdrop
