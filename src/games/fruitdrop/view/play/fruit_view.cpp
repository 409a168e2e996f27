#include "games/fruitdrop/view/play/fruit_view.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "games/fruitdrop/view/hints/coach_words.hpp"
#include "games/fruitdrop/view/play/ending_words.hpp"
#include "games/fruitdrop/view/play/names.hpp"
#include "games/fruitdrop/view/play/welcome_card.hpp"
#include "games/fruitdrop/view/replay/replay_page.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Action kCompareKey = ui::Action::KeyT;

constexpr ui::Length kLessonHeight{54, 68};

std::optional<Cell> next_in_solution(const LevelInfo& level, const FruitGame& game) {
    FruitGame line = game.restarted();
    for (const Cell move : level.solution) line.play(move);
    for (std::size_t move = 0; move < line.move_count(); ++move) {
        if (line.position_after(move) == game.position()) return line.moves()[move];
    }
    return std::nullopt;
}

}  // namespace

void FruitView::read_goals() {
    // A kind with more fruit than this is easy to see, and flags would only clutter the board.
    constexpr int kMostFlagged = 3;
    goal_marks_ = {};
    out_of_reach_.clear();
    if (session_.goals().empty()) return;
    const GoalState goal_state(game(), session_.goals());
    for (std::size_t index = 0; const Goal& goal : session_.goals()) {
        const bool is_open = goal_state.progress(index).is_open();
        out_of_reach_.push_back(is_open && !goal_state.may_meet(index));
        ++index;
        const Group wanted = is_open && goal.names_a_kind()
                                 ? cells_of(game().board(), static_cast<Kind>(goal.amount))
                                 : Group{};
        if (std::ssize(wanted) <= kMostFlagged)
            goal_marks_.flagged.insert(goal_marks_.flagged.end(), wanted.begin(), wanted.end());
    }
    const LevelInfo& level = session_.level_info();
    if (const std::optional<Cell> guide = level.is_guided ? next_in_solution(level, game()) : std::nullopt)
        goal_marks_.advice = move_at(game().position(), *guide);
    if (session_.is_over()) goal_marks_ = {};
}

const FruitGame* FruitView::own_finished_game() const {
    if (session_.is_over()) return &game();
    const FruitGame* best = nullptr;
    for (const Attempt& attempt : session_.attempts()) {
        const auto& earlier = static_cast<const FruitGame&>(*attempt.game);
        if (attempt.finished && earlier.is_over() && earlier.dealt_by() == game().dealt_by() &&
            (best == nullptr || earlier.count() > best->count()))
            best = &earlier;
    }
    return best;
}

bool FruitView::read_challenge() {
    const std::string& code = session_.info().challenge;
    if (rival_ && rival_->challenge().value_or(Challenge{}).code == code) return false;
    rival_.reset();
    try {
        if (!code.empty()) rival_ = read_game(code);
    } catch (const InputError& error) {
        context_.say(error.what());
    }
    return rival_.has_value();
}

void FruitView::show(const Change& change) {
    show_change(change, change.type, game().report_of(change));
    hint_.clear(change);
    read_goals();
    if (!read_challenge() || change.type != Change::Type::Opened) return;
    const FruitGame* own = own_finished_game();
    context_.say(own != nullptr
                     ? tr("They scored {} on this board. You scored {}.", rival_->count(), own->count())
                     : tr("A challenge: can you beat {}?", rival_->count()));
}

void FruitView::show_hint() {
    hint_.advance(coach_, game(), session_.goals(), kind_names_of(context_.theme()));
    // The cursor is moved or hidden, since the group under it would look like part of the hint.
    hint_.shown()->move ? board_.place_cursor(*hint_.shown()->move) : board_.hide_cursor();
}

void FruitView::show_ending(const Change& change) {
    const Ending ending = ending_of(session_, context_);
    const bool is_all_done = ending.stars ? ending.stars == kMostStars : session_.is_won();
    const bool triumph = change.new_best || is_all_done || (session_.goals().empty() && session_.is_won()) ||
                         ending.score > session_.info().to_beat.value_or(ending.score);
    start_ending(ending.stars.value_or(0), triumph);
    if (triumph) celebrate();
}

bool FruitView::is_welcoming() const {
    return !context_.settings().has_played && game().is_untouched() && !game().is_over() &&
           session_.goals().empty() && !rival_;
}

std::string FruitView::lesson() const {
    const int size = game().start().group_for_pod;
    const std::string& own = session_.level_info().lesson;
    return own.empty() && size > 0 ? tr("A group of {} or more leaves a seed pod.", size) : translated(own);
}

int FruitView::lesson_room(const ui::Viewport& viewport) const {
    return lesson().empty() ? 0 : viewport.px(kLessonHeight) + viewport.px(ui::kCellGap);
}

BoardPlace FruitView::place_in(ui::Rect area, const ui::Viewport& viewport) const {
    ui::Rect below_lesson = area;
    below_lesson.cut_top(lesson_room(viewport));
    const GridLayout grid = fruit_grid(game(), below_lesson, viewport);
    const bool is_level = session_.level() != nullptr || lesson_room(viewport) > 0;
    return {grid, is_level ? room_for_any_board(area) : with_room_for_ending(grid.card(), area, viewport)};
}

std::optional<Ending> FruitView::ending() const {
    return session_.is_over() ? std::optional(ending_of(session_, context_)) : std::nullopt;
}

void FruitView::rewind() {
    const std::optional<std::size_t> moves = coach_.rewind_point();
    context_.say(tr_count("Back {} move, to before move {}", "Back {} moves, to before move {}",
                          static_cast<int>(game().move_count() - *moves), *moves + 1));
    screen_.change_game(&Session::rewind, *moves);
}

ui::Button FruitView::rewind_button() {
    const bool has_reached_aim = coach_.aim() == Aim::Clearing
                                     ? session_.is_won()
                                     : session_.is_over() && session_.stars() == kMostStars;
    ui::Button button =
        screen_.rewind_button([this] { return coach_.rewind_point().has_value(); }, [this] { rewind(); });
    button.enabled &= !has_reached_aim;
    button.primary &= !session_.is_over() && coach_.aim() == Aim::Goals;
    return button;
}

Buttons FruitView::tools() {
    if (is_welcoming()) {
        const int first = session_.type().chapters().front().level_ids.front();
        return {{.id = "play-the-first-level",
                 .label = tr("Play the first level"),
                 .shortcut = ui::Action::Levels,
                 .press = [this, first] { screen_.change_game(&Session::play_level, first); },
                 .primary = true}};
    }
    const ui::Button share = request_button(context_, "share", tr("Share"), ui::Action::Copy);
    if (!context_.settings().coach) return {share};
    // Taking a hint makes the board's stars hollow, so the button is not made to stand out.
    ui::Button hint = screen_.hint_button();
    hint.primary = hint_.shown() && !hint_.shown()->move;
    if (hint.primary) hint.label = tr("The move");
    if (!session_.is_over()) return {hint, rewind_button()};
    return {
        share,
        {"analyse", tr("Analyse"), ui::Action::Review,
         [this] { screen_.with_help(ui::Action::Review, [this] { context_.show<AnalysisPage>(screen_); }); },
         !game().style().refills && !game().moves().empty()}};
}

void FruitView::replace_buttons(Panel& panel) {
    if (session_.is_over()) panel.replace_button("more", rewind_button());
    if (!rival_ || own_finished_game() == nullptr) return;
    const auto compare = [this] {
        screen_.with_help(kCompareKey, [this] {
            context_.show<ReplayPage>(*own_finished_game(), session_.info(), rival_);
        });
    };
    panel.replace_button("choose", {"compare", tr("Compare"), kCompareKey, compare});
}

void FruitView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    PoppingView::draw(painter, viewport);
    if (session_.is_over() || lesson_room(viewport) == 0) return;
    ui::draw_note(painter, viewport,
                  {room().x, grid().card().y - lesson_room(viewport), room().w, viewport.px(kLessonHeight)},
                  lesson(), {viewport.px(ui::kBodyText), viewport.palette().highlight, ui::Align::Centre});
}

std::string FruitView::subtitle() const {
    std::string text = describe_game(game().rules(), game().style(), game().board().size(), game().kinds());
    if (session_.table().own) return marked_as_own(text);
    for (const Preset& preset : fruit_presets()) {
        if (preset.variant == game().origin().variant)
            return screen_.entry().word_for(preset.id) + " · " + text;
    }
    return text;
}

void FruitView::add_figures(ScoreCard& card) const {
    const int score = shown_score();
    const store::AttemptInfo& info = session_.info();
    if (rival_ && rival_->challenge().value_or(Challenge{}).assisted)
        card.best_caption = tr("TO BEAT, ASSISTED");
    if (session_.goals().empty() && !game().style().refills) {
        card.stars = StarBar{score, info.star_marks, info.par, info.assisted};
        if (info.par) card.status = tr("Solver's par {}", *info.par);
    } else if (session_.goals().empty()) {
        card.status = tr_count("{} column to come", "{} columns to come", game().position().supply.left);
        if (const std::optional<int> mark = info.to_beat ? info.to_beat : session_.best_score())
            card.share = 1.0 * score / std::max(1, *mark);
    }
    if (!session_.is_over() && context_.settings().coach && session_.has_asked_for_help()) {
        const StatusLine status = status_line(coach_);
        card.note = status.text;
        card.note_tone = status.tone;
    }
    if (const int size = game().start().group_for_pod; size > 0 && card.note.empty())
        card.note = tr("Pod from {}", size);
    add_group_label(card);
}

Panel FruitView::panel() {
    Panel panel = PoppingView::panel();
    panel.subtitle = subtitle();
    add_figures(panel.score);
    for (std::size_t goal = 0; goal < panel.goals.size() && session_.has_asked_for_help(); ++goal)
        panel.goals[goal].is_missed |= out_of_reach_.at(goal);
    // A hint takes the place of the counts or, where the goals have that place, of the score.
    if (hint_.shown()) panel.details = {hint_.shown()->sentence, Tone::Highlight};
    if (hint_.shown() && !panel.goals.empty()) panel.notice = hint_.shown()->sentence;
    if (is_welcoming()) panel.over_cards = welcome_card(game().rules(), context_.theme(), card_art_);
    panel.tools = tools();
    replace_buttons(panel);
    return panel;
}

}  // namespace fruitdrop
