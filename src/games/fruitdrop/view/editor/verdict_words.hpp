// Puts what the solver has found about a draft into words.
#pragma once

#include "games/fruitdrop/editor/draft_advisor.hpp"
#include "shell/art/panel.hpp"

namespace fruitdrop {

ScoreCard verdict_card(const DraftAdvisor::Findings& findings);

}  // namespace fruitdrop
