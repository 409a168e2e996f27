#include "engine/goal.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"

namespace fruitdrop {
namespace {

constexpr std::array<std::string_view, 8> kGoalNames{"clear", "score",  "group", "harvest",
                                                     "drop",  "rescue", "smash", "thaw"};

int read_goal_number(std::string_view after, std::string_view text, int least, int most) {
    const std::optional<int> number = to_number<int>(text);
    if (number >= least && number <= most) return *number;
    if (text.empty()) throw InputError(tr("{} needs a number after it", in_quotes(after)));
    throw InputError(
        tr("{} needs a number from {} to {}, not {}", in_quotes(after), least, most, in_quotes(text)));
}

int rows_to_fall(const Board& board, int kind) {
    int rows = 0;
    bool is_there = false;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            if (board.at({x, y}) != kind) continue;
            is_there = true;
            rows += y;
        }
    }
    return is_there ? rows : 1;
}

int distance_to(const Goal& goal, const Moment& moment) {
    switch (goal.type) {
        case Goal::Type::Score: return std::max(0, goal.amount - moment.outcome.score);
        case Goal::Type::BigGroup: return std::max(0, goal.amount - moment.group);
        case Goal::Type::Harvest:
            return moment.position.board.counts().at(static_cast<std::size_t>(goal.amount));
        case Goal::Type::Drop: return rows_to_fall(moment.position.board, goal.amount);
        case Goal::Type::Rescue:
        case Goal::Type::Smash:
        case Goal::Type::Thaw: return moment.position.count(goal.piece());
        case Goal::Type::Clear: break;
    }
    return moment.outcome.cleared ? 0 : std::max(1, moment.outcome.left);
}

}  // namespace

bool is_goal_name(std::string_view word) {
    return std::ranges::count(kGoalNames, word) > 0;
}

Goal read_goal(std::string_view text) {
    constexpr int kMostPoints = 1'000'000'000;
    constexpr int kMostMoves = 1'000'000;
    const std::string lowered = to_lower(text);
    const std::vector<std::string_view> parts = words(lowered);
    std::size_t taken = 0;
    const auto next = [&] { return taken < parts.size() ? parts[taken++] : std::string_view(); };

    const std::string_view name = next();
    const auto found = std::ranges::find(kGoalNames, name);
    if (found == kGoalNames.end())
        throw InputError(tr("unknown goal {}; choose from {}", in_quotes(name),
                            "clear, score N, group N, harvest K, drop K, rescue, smash, thaw"));
    Goal goal{static_cast<Goal::Type>(found - kGoalNames.begin())};
    if (goal.type == Goal::Type::Score) goal.amount = read_goal_number(name, next(), 1, kMostPoints);
    if (goal.type == Goal::Type::BigGroup)
        goal.amount = read_goal_number(name, next(), kSmallestGroup, kLongestSide * kLongestSide);
    if (goal.names_a_kind()) goal.amount = read_goal_number(name, next(), 1, kMostKinds);

    std::string_view rest = next();
    if (rest == "in") {
        goal.moves = read_goal_number(rest, next(), 1, kMostMoves);
        rest = next();
        if (rest == "moves" || rest == "move") rest = next();
    }
    if (!rest.empty()) throw InputError(tr("a goal may end with {}, not with {}", "'in N'", in_quotes(rest)));
    return goal;
}

std::string write_goal(const Goal& goal) {
    std::string text(kGoalNames.at(static_cast<std::size_t>(goal.type)));
    if (goal.amount != 0) text += fmt::format(" {}", goal.amount);
    return goal.moves ? fmt::format("{} in {}", text, *goal.moves) : text;
}

std::vector<std::string> write_goals(std::span<const Goal> goals) {
    std::vector<std::string> texts(goals.size());
    std::ranges::transform(goals, texts.begin(), write_goal);
    return texts;
}

GoalProgress track(const Goal& goal, GoalProgress before, const Moment& moment) {
    const bool starts = moment.moves == 0;
    if (!starts && !before.is_open()) return before;
    GoalProgress progress{.to_go = distance_to(goal, moment), .at_start = before.at_start};
    if (starts) progress.at_start = progress.to_go;
    // A goal for a big group is measured by the largest group so far, not by the latest.
    if (!starts && goal.type == Goal::Type::BigGroup) progress.to_go = std::min(progress.to_go, before.to_go);
    if (moment.outcome.over || moment.moves == goal.moves) progress.state = GoalProgress::State::Missed;
    if (progress.to_go == 0) progress.state = GoalProgress::State::Met;
    return progress;
}

}  // namespace fruitdrop
