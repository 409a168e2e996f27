#include "shell/description.hpp"

#include "base/join.hpp"
#include "shell/art/score_format.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {
namespace {

struct DrawnWords {
    std::string text;
    ui::Rect place;
};

std::string joined_parts(std::vector<std::string> parts, std::string_view separator) {
    std::erase_if(parts, [](const std::string& part) { return trim(part).empty(); });
    return join(parts, separator);
}

/// A card draws its own words, so those that lie on it become its detail. They are taken out of `drawn`.
Description::Control describe_control(const ui::Control& control, std::vector<DrawnWords>& drawn) {
    Description::Control described{.id = control.id(), .label = control.label(), .place = control.rect};
    std::vector<std::string> words_on_it;
    std::erase_if(drawn, [&](const DrawnWords& words) {
        const bool is_on_it = control.rect.contains(words.place.centre());
        // A lone character is part of the card's picture, such as a digit in a grid.
        if (is_on_it && words.text.size() > 1 && described.label.find(words.text) == std::string::npos)
            words_on_it.push_back(words.text);
        // The name of a control's key hangs over its corner.
        return control.rect.overlaps(words.place);
    });
    if (const auto* button = std::get_if<ui::Button>(&control.widget)) {
        described.value =
            button->face && button->detail.empty() ? joined_parts(words_on_it, ", ") : button->detail;
        described.enabled = button->enabled;
        described.is_chosen = button->is_chosen;
    } else {
        const auto* choice = std::get_if<ui::Choice>(&control.widget);
        described.value = choice != nullptr ? choice->options.begin()[choice->chosen]
                                            : std::to_string(std::get<ui::Slider>(control.widget).value);
        described.has_steps = true;
    }
    return described;
}

std::string ending_in_words(const Ending& ending) {
    std::vector<std::string> parts{ending.heading,
                                   ending.result ? figure_text(ending.measure, *ending.result) : "",
                                   ending.is_new_best ? tr("New best") : "", ending.lead};
    for (const FigureRow& row : ending.rows) parts.push_back(row.label + " " + row.figure);
    parts.insert(parts.end(), {ending.news, ending.advice});
    for (std::string& part : parts) {
        if (!part.empty() && !has_any(part.substr(part.size() - 1), ".!?")) part += '.';
    }
    return joined_parts(parts, " ");
}

void describe_game(Description& description, GameScreen& screen) {
    const Panel& panel = screen.panel();
    const BoardView& view = screen.view();
    const Game& game = screen.session().game();
    const ScoreCard& score = panel.score;
    description.title = joined_parts({panel.title, panel.subtitle}, " · ");
    description.lines = {joined_parts(
        {score.caption + " " + score.figure, best_line(score), score.status, score.note, panel.clock}, ", ")};
    for (const GoalLine& goal : panel.goals) {
        const std::string counter = goal.counts_down ? tr("{} to go", goal.counter) : goal.counter;
        const std::string state = goal.is_missed ? tr("Missed") : counter;
        description.lines.push_back(view.goal_words(goal.goal) + ": " +
                                    (goal.star != Star::NotWon ? tr("Done") : state));
    }
    description.note = panel.ending ? ending_in_words(*panel.ending)
                                    : joined_parts({panel.choice.heading.words, panel.note.words}, " ");
    const Size size = view.grid().size();
    description.lines.insert(description.lines.end(), {tr("{} columns, {} rows", size.width, size.height),
                                                       panel.details.words, description.note});
    std::erase(description.lines, "");

    description.board = view.grid().card();
    description.cursor = view.cursor_words();
    if (const RewardBanner* banner = screen.banner())
        description.message = banner->caption + ": " + banner->title + ". " + banner->detail;
    if (const std::string move = view.move_words(); !move.empty())
        description.move = tr("Move {}", game.move_count()) + ". " + move;
    if (const int met = screen.session().goals_met(); met > 0 && !description.move.empty())
        description.move += " " + tr("{} of {} goals", met, screen.session().goals().size()) + ".";
}

}  // namespace

Description draw_and_describe(App& app, ui::Time now) {
    // A page has no description of its own, so what it draws is what it says.
    std::vector<DrawnWords> drawn;
    app.painter().watch_text(
        [&](const std::string& text, ui::Rect taken, ui::Rect /*box*/) {
            drawn.push_back({text, taken});
        },
        [&](const std::string& caption, ui::Rect /*taken*/, ui::Rect box) {
            std::erase_if(drawn, [&](const DrawnWords& words) { return box.contains(words.place.centre()); });
            drawn.push_back({caption, box});
        });
    app.draw(now);
    app.painter().watch_text({});

    AppContext& context = app.context();
    GameScreen& game = context.screens.game();
    const Page* page = context.screens.page();
    Description description;
    for (const ui::Control& control : page != nullptr ? page->controls() : game.controls())
        description.controls.push_back(describe_control(control, drawn));
    if (page == nullptr) {
        describe_game(description, game);
    } else {
        description.title = page->title().empty() && !drawn.empty() ? drawn.front().text : page->title();
        for (const DrawnWords& words : drawn) {
            if (words.text != description.title && !trim(words.text).empty())
                description.lines.push_back(words.text);
        }
        // A page with one line is a question or a notice, which is spoken whole.
        description.note = description.title;
        if (description.lines.size() == 1) description.note += " " + description.lines.front();
    }
    if (const auto focus = page != nullptr ? page->focus() : game.focus();
        focus && *focus < description.controls.size()) {
        const Description::Control& focused = description.controls[*focus];
        description.cursor = joined_parts({focused.label, focused.value}, ", ");
    }
    if (const auto& messages = context.messages.recent(); !messages.empty() && now < messages.front().end)
        description.message = messages.front().text;
    return description;
}

}  // namespace fruitdrop
