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

/// The review as a whole, or that it is still being made. It gives no answer away.
AnalysisNote note_on_game(const Analysis& analysis, KindNames names);

/// The position on show, on the game's own line or on a branch. `reasons` are those of the complete review,
/// or none.
AnalysisNote note_on_position(const Analysis& analysis, const std::vector<std::optional<Reason>>& reasons,
                              KindNames names);

AnalysisNote note_on_practice(const Practice& practice, const Analysis& analysis,
                              const std::vector<std::optional<Reason>>& reasons, KindNames names);

}  // namespace fruitdrop
