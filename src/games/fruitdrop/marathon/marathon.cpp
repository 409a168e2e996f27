#include "games/fruitdrop/marathon/marathon.hpp"

#include <algorithm>
#include <set>

#include "base/values.hpp"
#include "games/fruitdrop/marathon/plain_stages.hpp"

namespace fruitdrop {
namespace {

constexpr const char* kNextStage = "next";
constexpr const char* kRetire = "finish";

FruitPosition board_for(std::uint64_t seed, bool is_plain, int stage, const Boons& boons, int lives_used) {
    if (is_plain) return deal(plain_deal(seed, stage));
    return deal_stage(seed, stage, boons, lives_used);
}

/// Describes a strike that has just been played on the run's board.
Pop facts_of(const Struck& struck, const RunPosition& run) {
    const Group cells = struck.taken();
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const bool is_group = struck.kind != kEmpty;
    const KindCounts counts = run.board.board.counts();
    std::set<Kind> ended;
    for (const Thing& fruit : struck.fruit) {
        if (fruit.kind != kEmpty && counts.at(fruit.kind) == 0) ended.insert(fruit.kind);
    }
    // A burst is no group, and so has none of a group's measures.
    return {.kind = struck.kind,
            .size = is_group ? struck.removal().size : 0,
            .rainbows = static_cast<int>(std::ranges::count(struck.fruit, Piece::Rainbow, &Thing::piece)),
            .columns = is_group ? right.x - left.x + 1 : 0,
            .touches_floor = std::ranges::min(cells, {}, &Cell::y).y == 0,
            .kinds_ended = static_cast<int>(ended.size()),
            .number = run.memory.pops + 1,
            .stage = run.stage,
            .kind_before = run.memory.last_kind,
            .size_before = run.memory.last_size};
}

void add_rescues(const RunPosition& run, MarathonRules::Report& report) {
    int rescued = 0;
    for (const MoveEvent& event : report.events) {
        if (const auto* left = std::get_if<WalkedOff>(&event))
            rescued += static_cast<int>(left->walkers.size());
    }
    if (const Twist* twist = rescued > 0 ? run.twist_at(run.stage) : nullptr)
        report.shares.push_back({twist->id, rescued * run.target() * twist->rescue_percent / 100});
}

/// Turns into a pod the fruit whose burst would take the most.
void grow_late_pod(RunPosition& run) {
    if (run.memory.late_pods_used >= total_of(run.boons, &Boon::late_pods) || !run.is_stage_over()) return;
    std::optional<FruitPosition> best;
    int most = -1;
    for (int x = 0; x < run.board.board.width(); ++x) {
        for (int y = 0; run.board.board.contains({x, y}); ++y) {
            if (!run.board.at({x, y}).is_loose_fruit()) continue;
            FruitPosition grown = run.board;
            grown.put({{x, y}, kEmpty, Piece::Pod});
            const int taken = strike_at(grown, run.rules().rules, {x, y}).value_or(Struck{}).removal().size;
            if (taken <= most) continue;
            most = taken;
            best = std::move(grown);
        }
    }
    if (!best) return;
    run.board = std::move(*best);
    ++run.memory.late_pods_used;
}

bool pop_in_run(RunPosition& run, Cell cell, MarathonRules::Report& report) {
    const FruitRules rules = run.rules();
    if (!play(run.board, rules.rules, rules.style, cell, &report.events)) return false;
    auto& struck = std::get<Struck>(report.events.front());
    const Pop facts = facts_of(struck, run);
    report.shares = shares_of(run.boons, facts, struck.points);
    add_rescues(run, report);
    for (const Share& share : report.shares) {
        struck.points += share.points;
        run.board.points += share.points;
    }
    run.memory = {facts.number, facts.kind, facts.size, run.memory.late_pods_used};
    grow_late_pod(run);
    return true;
}

bool may_follow_stage(const RunPosition& run, const MarathonRules::Move& move) {
    const RunPhase phase = run.phase();
    if (move.retires) return phase == RunPhase::Victory;
    if (move.boon != nullptr)
        return phase == RunPhase::Choosing && std::ranges::count(run.offers(), move.boon) > 0;
    return phase == RunPhase::Passed || phase == RunPhase::Victory || phase == RunPhase::Reprieve;
}

void start_next_board(RunPosition& run, const Boon* boon) {
    if (run.phase() == RunPhase::Reprieve) {
        ++run.lives_used;
    } else {
        run.carried = run.score();
        ++run.stage;
    }
    if (boon != nullptr) run.boons.push_back(boon);
    run.memory = {};
    run.board = board_for(run.seed, run.is_plain, run.stage, run.boons, run.lives_used);
}

}  // namespace

FruitRules RunPosition::rules() const {
    FruitRules rules{all_rules().front(), all_styles().front()};
    if (!is_plain) rules.rules.points = group_points;
    return rules;
}

int RunPosition::bonus_for(int fruit_left) const {
    return is_plain ? plain_bonus(fruit_left) : stage_bonus(boons, fruit_left);
}

int RunPosition::target_of(int any_stage) const {
    return is_plain ? plain_target(any_stage) : stage_target(any_stage);
}

RunPhase RunPosition::phase() const {
    if (!is_stage_over()) return RunPhase::Popping;
    if (has_retired) return RunPhase::Over;
    if (toward_target() < target())
        return lives_used < total_of(boons, &Boon::lives) ? RunPhase::Reprieve : RunPhase::Over;
    if (!is_plain && stage == kStagesToWin) return RunPhase::Victory;
    return offers().empty() ? RunPhase::Passed : RunPhase::Choosing;
}

std::vector<Option> MarathonRules::options() {
    return {{.key = "run", .values = {kPlainRun, kBoonRun}, .usual = kBoonRun, .is_switch = true}};
}

RunPosition MarathonRules::deal(const Variant& variant, std::uint64_t seed) {
    const bool is_plain = variant != Variant{kBoonRun};
    return {.seed = seed, .is_plain = is_plain, .board = board_for(seed, is_plain, 1, {}, 0)};
}

std::optional<RunPosition> MarathonRules::after(Position position, Move move, Report* report) {
    if (move.cell) {
        Report unread;
        if (!pop_in_run(position, *move.cell, report != nullptr ? *report : unread)) return std::nullopt;
        return position;
    }
    if (!may_follow_stage(position, move)) return std::nullopt;
    position.has_retired = move.retires;
    if (!move.retires) start_next_board(position, move.boon);
    return position;
}

/// A run that goes on after its victory stays won, however it ends.
Status MarathonRules::status(const Position& position) {
    if (position.phase() != RunPhase::Over) return Status::Playing;
    return position.has_retired || (!position.is_plain && position.stage > kStagesToWin) ? Status::Won
                                                                                         : Status::Lost;
}

std::string MarathonRules::write_start(const Position& position) {
    return std::to_string(position.seed) + (position.is_plain ? "" : std::string(" ") + kBoonRun);
}

RunPosition MarathonRules::read_start(std::string_view text) {
    text = trim(text);
    const std::size_t space = std::min(text.find_first_of(" \t"), text.size());
    const std::uint64_t seed = read_seed(text.substr(0, space));
    if (space == text.size()) return deal({}, seed);
    return deal({options().front().read(trim(text.substr(space)))}, seed);
}

std::string MarathonRules::write_move(Move move) {
    if (move.cell) return FruitRules::write_move(*move.cell);
    if (move.boon != nullptr) return std::string(move.boon->id);
    return move.retires ? kRetire : kNextStage;
}

std::optional<MarathonRules::Move> MarathonRules::read_move(std::string_view word) {
    const Move move{FruitRules::read_move(word), find_boon(word), word == kRetire};
    return move != Move{} || word == kNextStage ? std::optional(move) : std::nullopt;
}

BoardInPlay present_stage(const MarathonRun& run) {
    std::size_t start = run.move_count();
    while (start > 0 && (run.moves()[start - 1].cell || run.moves()[start - 1].retires)) --start;
    BoardInPlay stage{run.position().rules(), run.position_after(start).board, run.position().board};
    stage.points_at = [&now = run.position()](Cell cell) {
        return MarathonRules::after(now, {cell}).value_or(now).board.points - now.board.points;
    };
    return stage;
}

Removal largest_group_of(const MarathonRun& run, int first_stage) {
    Removal largest;
    for (std::size_t move = 0; move < run.move_count(); ++move) {
        if (run.position_after(move).stage >= first_stage)
            largest = larger(largest, removal_of(run.report(move).events));
    }
    return largest;
}

int earnings_of(const MarathonRun& run, std::string_view id, int first_stage) {
    int points = 0;
    for (std::size_t move = 0; move < run.move_count(); ++move) {
        if (run.position_after(move).stage < first_stage) continue;
        for (const Share& share : run.report(move).shares) points += share.id == id ? share.points : 0;
    }
    return points;
}

}  // namespace fruitdrop
