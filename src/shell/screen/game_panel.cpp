#include "shell/screen/game_panel.hpp"

#include "shell/art/score_format.hpp"

namespace fruitdrop {
namespace {

struct MeasureWords {
    std::string caption;
    std::string label;
};

MeasureWords words_for(Measure measure) {
    switch (measure) {
        case Measure::Moves: return {tr("MOVES"), tr("Moves")};
        case Measure::Seconds: return {tr("TIME"), tr("Time")};
        default: return {tr("SCORE"), tr("Final score")};
    }
}

std::string goal_text(const Goal& goal) {
    return goal.type == Goal::Type::Score ? tr("Score {} points", goal.amount) : tr("Clear the board");
}

std::string subtitle_of(const Session& session, const BoardView& view) {
    if (const Level* level = session.level())
        return tr("Puzzle {}", session.info().level) + " · " + goal_text(level->goals.back());
    return session.info().daily.empty() ? view.subtitle() : tr("Daily board") + " · " + session.info().daily;
}

ScoreCard score_card_of(const Session& session, const BoardView& view, const ui::Palette& palette) {
    const Measure measure = session.type().facts.measure;
    ScoreCard card{.caption = words_for(measure).caption,
                   .figure = figure_text(measure, session.figure()),
                   .best = session.best() ? score_text(measure, *session.best()) : "—",
                   .note_color = palette.muted};
    if (!session.goals().empty()) card.best.clear();
    view.fill_in(card, palette);
    if (session.is_over() && session.info().assisted) {
        card.note = tr("Assisted");
        card.note_color = palette.muted;
    }
    return card;
}

}  // namespace

std::string lesson_of(const Session& session) {
    const Level* level = session.level();
    if (level == nullptr) return "";
    return level->lesson != nullptr ? tr(level->lesson) : goal_text(level->goals.back());
}

void draw_game_panel(ui::Painter& painter, const ui::Screen& screen, const PlayLayout& layout,
                     const AppContext& context, const Session& session, BoardView& view) {
    const Measure measure = session.type().facts.measure;
    const std::string time = duration_text(session.info().milliseconds);
    draw_header(painter, screen, layout.header, tr(session.type().facts.title), subtitle_of(session, view),
                context.settings().shows_clock && measure != Measure::Seconds ? time : "");
    if (const std::string notice = view.notice(); notice.empty()) {
        draw_score_card(painter, screen, layout.score, score_card_of(session, view, screen.palette()));
    } else {
        ui::draw_note(painter, screen, layout.score, notice,
                      {screen.px(ui::kBodyText), screen.palette().text, ui::Align::Centre});
    }
    if (!session.is_over()) return view.draw_details(painter, screen, layout.details);

    const std::string defeat = !session.goals().empty() ? tr("Not solved") : tr("Game over");
    Verdict verdict{.heading = session.is_won() ? tr("Solved!") : defeat,
                    .good = session.is_won(),
                    .assisted = session.info().assisted};
    Summary summary{
        {{}, {tr("Time"), time}, {words_for(measure).label, figure_text(measure, session.figure())}}};
    if (measure == Measure::Seconds)
        summary[1] = {tr("Hints"), session.info().used_hint ? tr("Yes") : tr("No")};
    view.sum_up(verdict, summary);
    draw_summary_card(painter, screen, layout.summary, verdict, summary, context.assets);
}

}  // namespace fruitdrop
