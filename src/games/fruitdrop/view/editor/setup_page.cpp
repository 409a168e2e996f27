#include "games/fruitdrop/view/editor/setup_page.hpp"

#include "base/join.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/editor/verdict_words.hpp"
#include "shell/art/goal_card.hpp"

namespace fruitdrop {
namespace {

constexpr int kMostMovesOffered = 40;
constexpr int kLargestGroupForPod = 20;
constexpr int kPointsInAStep = 10;

/// Lists the goals that have a point on this board, each with a first amount.
std::vector<Goal> tasks_on(const LevelParts& draft) {
    using Type = Goal::Type;
    std::vector<Goal> tasks{{Type::Rescue}, {Type::Smash},       {Type::Thaw},
                            {Type::Clear},  {Type::BigGroup, 5}, {Type::Score, 50}};
    for (const Type type : {Type::Harvest, Type::Drop}) {
        for (int kind = 1; kind <= kMostKinds; ++kind) tasks.push_back({type, kind});
    }
    const FruitPosition start = board_at_rest(draft);
    std::erase_if(tasks, [&](const Goal& task) { return !has_a_point(task, draft.rules, start); });
    return tasks;
}

bool is_same_task(const Goal& first, const Goal& second) {
    return first.type == second.type && (!first.names_a_kind() || first.amount == second.amount);
}

std::string task_name(const Goal& goal, const Theme& theme) {
    if (goal.type == Goal::Type::Score) return tr("Score");
    if (goal.type == Goal::Type::BigGroup) return tr("Big group");
    if (!goal.names_a_kind()) return goal_text({goal.type});
    const std::string kind = kind_in_words(static_cast<Kind>(goal.amount), theme);
    return goal.type == Goal::Type::Harvest ? tr("Pop all {}", kind) : tr("Drop the {}", kind);
}

}  // namespace

void SetupPage::set_goal(std::size_t index, const std::optional<Goal>& goal) {
    goals_.resize(std::max(goals_.size(), index + 1));
    goal ? static_cast<void>(goals_[index] = *goal)
         : static_cast<void>(goals_.erase(goals_.begin() + static_cast<std::ptrdiff_t>(index)));
    LevelParts next = editing_.draft();
    next.goals = goals_;
    editing_.change_to(next);
}

ui::Choice SetupPage::task_choice(std::size_t index) {
    std::vector<std::optional<Goal>> tasks{std::nullopt};
    std::ranges::copy(tasks_on(editing_.draft()), std::back_inserter(tasks));
    auto chosen = tasks.begin();
    if (index < goals_.size()) {
        chosen = std::ranges::find_if(
            tasks, [&](const auto& task) { return task && is_same_task(*task, goals_[index]); });
        if (chosen == tasks.end()) chosen = tasks.insert(chosen, goals_[index]);
    }
    ui::Choice choice{fmt::format("goal-{}", index + 1),
                      tr("Goal {}", index + 1),
                      {},
                      static_cast<int>(chosen - tasks.begin()),
                      [this, index, tasks](int number) { set_goal(index, tasks.begin()[number]); },
                      /*hides_label=*/true};
    for (const std::optional<Goal>& task : tasks)
        choice.options.push_back(task ? task_name(*task, context().theme()) : tr("No goal"));
    return choice;
}

std::vector<ui::Widget> SetupPage::goal_controls(std::size_t index) {
    std::vector<ui::Widget> controls{task_choice(index)};
    if (index == goals_.size()) return controls;
    const Goal goal = goals_[index];
    const int fruit = std::max<int>(kSmallestGroup, editing_.draft().board.fruit_left());
    const bool is_score = goal.type == Goal::Type::Score;
    if (is_score || goal.type == Goal::Type::BigGroup) {
        controls.emplace_back(ui::Slider{
            .id = fmt::format("amount-{}", index + 1),
            .label = task_name(goal, context().theme()),
            .value = goal.amount,
            .least = is_score ? kPointsInAStep : static_cast<int>(kSmallestGroup),
            .most = std::max(goal.amount,
                             is_score ? (fruit * fruit / kPointsInAStep + 2) * kPointsInAStep : fruit + 1),
            .set =
                [this, index, goal](int amount) {
                    set_goal(index, Goal{goal.type, amount, goal.moves});
                },
            .stride = is_score ? kPointsInAStep : 1,
            .hides_label = true});
    }
    const auto limit_to = [this, index, goal](int moves) {
        set_goal(index, Goal{goal.type, goal.amount, moves > 0 ? std::optional(moves) : std::nullopt});
    };
    // A longer limit than the page offers can only have come from a file, and is shown in the last place.
    const int shown = std::min(goal.moves.value_or(0), kMostMovesOffered);
    ui::Choice limit{fmt::format("limit-{}", index + 1),
                     tr("Moves"),
                     {tr("no limit")},
                     shown,
                     limit_to,
                     /*hides_label=*/true};
    for (int moves = 1; moves <= kMostMovesOffered; ++moves)
        limit.options.push_back(tr_count("in {} move", "in {} moves", moves == shown ? *goal.moves : moves));
    controls.emplace_back(std::move(limit));
    return controls;
}

std::vector<ui::Widget> SetupPage::board_controls() {
    const LevelParts& draft = editing_.draft();
    const Size size = draft.board.board.size();
    const auto side = [&](const char* id, std::string label, int Size::*length) {
        const auto set = [this, size, length](int value) {
            Size wanted = size;
            wanted.*length = value;
            LevelParts next = editing_.draft();
            uncut_.board.group_for_pod = next.board.group_for_pod;
            next.board = resized(uncut_, wanted).board;
            editing_.change_to(next);
        };
        return ui::Slider{id, std::move(label), size.*length, kShortestSide, kLongestSide, set};
    };
    const auto set_pods = [this](int index) {
        LevelParts next = editing_.draft();
        next.board.group_for_pod = index == 0 ? 0 : index + 1;
        editing_.change_to(next);
    };
    ui::Choice pods{"pods",
                    tr("Earned pods"),
                    {tr("Big groups leave no pod")},
                    std::clamp(draft.board.group_for_pod, 1, kLargestGroupForPod) - 1,
                    set_pods,
                    /*hides_label=*/true};
    for (int group = kSmallestGroup; group <= kLargestGroupForPod; ++group)
        pods.options.push_back(tr("Pod from {}", group));
    return {side("width", tr("Width"), &Size::width), side("height", tr("Height"), &Size::height), pods,
            ui::Button{.id = "name",
                       .label = draft.name.empty() ? tr("Give it a name") : draft.name,
                       .press = [this] { editing_.ask_for_name(tr("Done"), [] {}); }}};
}

void SetupPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const int spacing = viewport.px(5, 12);
    const int columns = viewport.is_tall() ? 1 : 2;
    const int board_rows = 4 / columns;
    const int goal_rows = viewport.is_tall() ? 2 : 1;
    const int rows = board_rows + kMostStars * goal_rows + 1;
    for (int index = 0; const ui::Widget& control : board_controls())
        form().add(body.cell(index++, {columns, rows}, spacing), control);

    picture_boxes_.clear();
    for (std::size_t goal = 0; goal < std::min<std::size_t>(kMostStars, goals_.size() + 1); ++goal) {
        const int first_row = board_rows + static_cast<int>(goal) * goal_rows;
        ui::Rect row = body.row(first_row, rows, spacing);
        picture_boxes_.push_back(row.cut_left(std::min(row.h, viewport.px(30, 70)), spacing));
        const std::vector<ui::Widget> controls = goal_controls(goal);
        const int more = static_cast<int>(controls.size()) - 1;
        ui::Rect rest = viewport.is_tall() ? body.row(first_row + 1, rows, spacing)
                                           : row.cut_right(row.w * (more > 1 ? 64 : 40) / 100, spacing);
        form().add(row, controls.front());
        for (int index = 0; index < more; ++index)
            form().add(rest.column(index, more, spacing), controls.begin()[index + 1]);
    }
    verdict_box_ = body.row(rows - 1, rows, spacing);
}

void SetupPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    for (std::size_t goal = 0; goal < std::min(goals_.size(), picture_boxes_.size()); ++goal)
        draw_goal_picture(painter, context().assets, context().theme(), picture_boxes_[goal], goals_[goal]);
    const ScoreCard verdict = verdict_card(editing_.findings());
    std::vector<std::string> parts{
        verdict.note,
        verdict.note_tone == Tone::Good
            ? tr_count("{} move", "{} moves", to_number<int>(verdict.figure).value_or(0))
            : "",
        verdict.status};
    std::erase(parts, "");
    ui::draw_line(painter, verdict_box_, join(parts, " · "), viewport.px(ui::kLabelText),
                  color_of(verdict.note_tone, viewport.palette(), viewport.palette().muted));
}

}  // namespace fruitdrop
