#include "games/fruitdrop/editor/draft_advisor.hpp"

#include "games/fruitdrop/editor/goal_suggestions.hpp"

namespace fruitdrop {

void DraftAdvisor::follow(const Game& game, const LevelInfo& /*level*/) {
    LevelParts draft = position_of<DraftRules>(game);
    draft.name.clear();
    if (followed_ == draft) return;
    followed_ = draft;
    findings_ = {};
    search_.ask([this, draft](const std::stop_token& stop) { return look_at(level_of_draft(draft), stop); });
}

void DraftAdvisor::poll_results() {
    if (std::optional<Findings> found = search_.take()) findings_ = std::move(*found);
}

/// The quick answers come first, and the long searches last.
DraftAdvisor::Findings DraftAdvisor::look_at(FruitGame level, const std::stop_token& stop) {
    Findings found;
    if (!has_move(level.start())) return {.is_final = true};
    if (!level.goals().empty()) {
        found.verdict = judge_level(level, kQuickLook, stop);
        search_.offer(found, stop);
    }
    found.suggestion = suggest_goals(level, stop);
    if (level.goals().empty()) {
        if (found.suggestion->goals.empty()) return {LevelVerdict{}, found.suggestion, true};
        level.set_level_info(*found.suggestion);
        found.verdict = {LevelVerdict::Answer::AllGoals, found.suggestion->solution};
    }
    search_.offer(found, stop);
    if (found.verdict->answer == LevelVerdict::Answer::NotKnown) {
        found.verdict = judge_level(level, kCarefulLook, stop);
        search_.offer(found, stop);
    }
    found.verdict = with_fewest_moves(*found.verdict, level, kCarefulLook, stop);
    found.verdict = with_impossible_goals(*found.verdict, level, kCarefulLook, stop);
    found.is_final = true;
    return found;
}

}  // namespace fruitdrop
