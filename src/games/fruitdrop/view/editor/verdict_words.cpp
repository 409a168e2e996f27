#include "games/fruitdrop/view/editor/verdict_words.hpp"

namespace fruitdrop {

ScoreCard verdict_card(const DraftAdvisor::Findings& findings) {
    using Answer = LevelVerdict::Answer;
    ScoreCard card{.caption = tr("MOVES TO WIN"), .figure = "…", .has_bar = false, .status = tr("Thinking…")};
    if (findings.is_final) card.status = "";
    if (!findings.verdict) {
        if (findings.is_final)
            card = {.caption = card.caption, .figure = "—", .has_bar = false, .status = tr("No move yet")};
        return card;
    }
    const LevelVerdict& verdict = *findings.verdict;
    switch (verdict.answer) {
        case Answer::NotKnown:
            card.figure = "?";
            card.note = tr("Not known");
            break;
        case Answer::AllGoals:
            card.figure = std::to_string(verdict.solution.size());
            card.status = verdict.is_shortest ? tr("Fewest possible") : tr("The fewest found");
            card.note = tr("Can be won");
            card.note_tone = Tone::Good;
            break;
        case Answer::NotAllGoals:
        case Answer::NoGoal:
            card.figure = "—";
            card.status = verdict.answer == Answer::NoGoal ? tr("No goal works") : tr("Not all goals");
            card.note = tr("Cannot be won");
            card.note_tone = Tone::Bad;
            break;
    }
    return card;
}

}  // namespace fruitdrop
