// What the analysis page says and marks, for each state of an analysis or a practice.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/fruitdrop/review/practice.hpp"
#include "games/fruitdrop/view/hints/hint_steps.hpp"
#include "shell/art/panel.hpp"

namespace fruitdrop {

struct AnalysisNote {
    std::string heading;
    Tone tone = Tone::Plain;
    std::string text{};
    std::array<Summary::Row, 2> figures{};
    BoardMarks marks{};
};

/// Sums up the review, or says that it is still being made, without giving any better move away.
AnalysisNote note_on_game(const Analysis& analysis, KindNames names);

/// Describes the position on screen. `reasons` is empty until the review is complete.
AnalysisNote note_on_position(const Analysis& analysis, const std::vector<std::optional<Reason>>& reasons,
                              KindNames names);

AnalysisNote note_on_practice(const Practice& practice, const Analysis& analysis,
                              const std::vector<std::optional<Reason>>& reasons, KindNames names);

}  // namespace fruitdrop
