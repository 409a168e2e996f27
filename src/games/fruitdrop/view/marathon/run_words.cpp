#include "games/fruitdrop/view/marathon/run_words.hpp"

namespace fruitdrop {
namespace {

void add_best_boon(Ending& ending, const MarathonRun& run) {
    const Boons& boons = run.position().boons;
    const auto earned = [&](const Boon* boon) { return earnings_of(run, boon->id); };
    const auto best = std::ranges::max_element(boons, {}, earned);
    if (best != boons.end() && earned(*best) > 0)
        ending.rows.push_back({tr("Best boon: {}", tr((*best)->name)), fmt::format("+{}", earned(*best))});
}

void word_the_end(Ending& ending, const MarathonRun& run) {
    const RunPosition& position = run.position();
    if (run.status() == Status::Won) {
        ending.heading = tr("Marathon won!");
        ending.lead = tr("The run ends at stage {}", position.stage);
        return;
    }
    ending.heading = tr("The run ends at stage {}", position.stage);
    if (position.stage > kStagesToATwist) return;
    ending.advice =
        position.is_plain
            ? tr("Points from early stages carry over, so build big groups from the start, and leave few "
                 "fruit.")
            : tr("Save one kind for last. A group of 16 scores three times as much as eight pairs.");
}

}  // namespace

std::string stage_title(const RunPosition& run) {
    return run.is_plain || run.stage > kStagesToWin ? tr("Stage {}", run.stage)
                                                    : tr("Stage {} of {}", run.stage, kStagesToWin);
}

std::string twist_outlook(const RunPosition& run) {
    const int stage = (run.stage + kStagesToATwist - 1) / kStagesToATwist * kStagesToATwist;
    const Twist* twist = run.twist_at(stage);
    if (twist == nullptr) return "";
    return stage == run.stage ? tr(twist->name) : tr("{} in stage {}", tr(twist->name), stage);
}

std::optional<Ending> run_ending(const MarathonRun& run) {
    const RunPosition& position = run.position();
    const RunPhase phase = position.phase();
    if (phase == RunPhase::Popping || phase == RunPhase::Choosing) return std::nullopt;
    const bool is_summary = phase == RunPhase::Over || phase == RunPhase::Victory;
    const int left = position.board.fruit_left();
    const int missing = position.target() - position.toward_target();
    Ending ending{
        .heading = tr("Stage {} passed", position.stage),
        .result = is_summary ? run.count() : position.toward_target(),
        .lead = missing > 0 ? tr("{} short of the target", missing)
                            : tr("Next target: {}", position.target_of(position.stage + 1)),
        .rows = {{tr("Biggest group {}", largest_group_of(run, is_summary ? 1 : position.stage).size),
                  left > 0 ? tr_count("{} fruit left", "{} fruits left", left) : tr("Nothing left")}},
        .evidence = Group{}};
    if (is_summary) add_best_boon(ending, run);
    if (phase == RunPhase::Over) word_the_end(ending, run);
    if (phase == RunPhase::Reprieve) ending.heading = tr("You get another try");
    if (phase == RunPhase::Victory) {
        ending.heading = tr("Marathon won!");
        ending.advice = tr("Finish now, or go on for a higher score. The win counts either way.");
    }
    return ending;
}

}  // namespace fruitdrop
