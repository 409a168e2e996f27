#include "games/fruitdrop/view/play/fruit_view.hpp"

#include "engine/own_levels.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/search/level_verdict.hpp"
#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "games/fruitdrop/view/editor/level_shelf.hpp"
#include "games/fruitdrop/view/hints/coach_words.hpp"
#include "games/fruitdrop/view/hints/hint_card.hpp"
#include "games/fruitdrop/view/play/ending_words.hpp"
#include "games/fruitdrop/view/play/names.hpp"
#include "games/fruitdrop/view/play/welcome_card.hpp"
#include "games/fruitdrop/view/popping/counts_card.hpp"
#include "games/fruitdrop/view/replay/replay_page.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Action kCompareKey = ui::Action::KeyT;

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
    hint_.reset();
    if (!change.is_within_game()) {
        coach_.forget_plan();
        check_level();
    }
    read_goals();
    if (!read_challenge() || change.type != Change::Type::Opened) return;
    const FruitGame* own = own_finished_game();
    context_.say(own != nullptr
                     ? tr("They scored {} on this board. You scored {}.", rival_->count(), own->count())
                     : tr("A challenge: can you beat {}?", rival_->count()));
}

/// Nobody has vouched for a level on the shelf, so the player is told if it is proved impossible.
void FruitView::check_level() {
    warning_.clear();
    if (!is_shelf_id(session_.info().level)) return level_check_.forget();
    level_check_.ask([level = game().restarted()](const std::stop_token& stop) {
        return warning_about(judge_level(level, kCarefulLook, stop));
    });
}

void FruitView::update() {
    if (std::optional<std::string> warning = level_check_.take()) warning_ = std::move(*warning);
}

void FruitView::show_hint() {
    // Another press shows the same hint again, although the coach may have found a better line since.
    if (!hint_) hint_ = take_hint(coach_, game(), session_.goals(), kind_names_of(context_.theme()));
    board_.lead_to(hint_->payoff, game());
}

void FruitView::show_ending(const Change& change) {
    const Ending ending = ending_of(session_, context_);
    const bool is_all_done = ending.stars ? ending.stars == kMostStars : session_.is_won();
    const bool triumph = change.new_best || is_all_done || (session_.goals().empty() && session_.is_won()) ||
                         game().count() > session_.info().to_beat.value_or(game().count());
    start_ending(triumph);
}

std::string FruitView::lesson() const {
    const int size = game().start().group_for_pod;
    const std::string& own = session_.level_info().lesson;
    return own.empty() && size > 0 ? tr("A group of {} or more leaves a seed pod.", size) : translated(own);
}

std::optional<Ending> FruitView::ending() const {
    if (!session_.is_over()) return std::nullopt;
    Ending ending = ending_of(session_, context_);
    const bool has_met_all =
        !session_.goals().empty() && session_.goals_met() == std::ssize(session_.goals());
    if (!warning_.empty()) ending.advice = warning_;
    ending.evidence = has_met_all ? Group{} : leftovers();
    return ending;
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

void FruitView::add_buttons(Panel& panel) {
    if (is_new_player() && session_.level() != nullptr)
        panel.offers.push_back({"classic-game", tr("Classic game"), ui::Action::FruitDrop,
                                [this] { screen_.change_game(&Session::deal_another); }});
    if (rival_ && own_finished_game() != nullptr) {
        const auto compare = [this] {
            screen_.with_help(kCompareKey, [this] {
                context_.show<ReplayPage>(*own_finished_game(), session_.info(), rival_);
            });
        };
        const ui::Button button{"compare", tr("Compare"), kCompareKey, compare};
        session_.is_over() ? panel.replace_button("undo", button) : panel.offers.push_back(button);
    }
    add_own_level_buttons(panel, screen_);
    if (!context_.settings().coach) return;
    panel.tools.push_back(screen_.hint_button());
    const ui::Button rewind = rewind_button();
    panel.menu.insert(std::ranges::find(panel.menu, "share", &ui::Button::id), rewind);
    // Beside a hint that leads to a goal, Rewind would be a second piece of advice.
    if (rewind.primary && rewind.enabled && !(hint_ && hint_->payoff.goal)) panel.offers.push_back(rewind);
    if (!session_.is_over()) return;
    const ui::Button analyse{
        "analyse", tr("Analyse"), ui::Action::Review,
        [this] { screen_.with_help(ui::Action::Review, [this] { context_.show<AnalysisPage>(screen_); }); },
        !game().style().refills && !game().moves().empty()};
    panel.replace_button("scores", analyse);
    panel.menu.push_back(analyse);
}

Card FruitView::note() {
    if (hint_) return hint_card(*hint_, context_);
    if (is_new_player() && session_.goals().empty() && !rival_)
        return welcome_card(game().rules(), context_.theme(), welcome_art_);
    return {warning_.empty() ? lesson() : warning_};
}

std::string FruitView::subtitle() const {
    const auto kinds = static_cast<int>(kinds_in_play(game()).size());
    std::string text = describe_game(game().rules(), game().style(), game().board().size(), kinds);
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
    if (info.to_beat && rival_ && rival_->challenge().value_or(Challenge{}).assisted)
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
        const StatusLine status = status_line(coach_, session_.stars().value_or(0));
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
    panel.note = note();
    add_buttons(panel);
    return panel;
}

}  // namespace fruitdrop
