#include "games/fruitdrop/view/editor/editing.hpp"

#include "engine/own_levels.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"
#include "shell/pages/sharing.hpp"
#include "shell/screen/question_page.hpp"
#include "shell/screen/text_page.hpp"
#include "store/shelf_queries.hpp"

namespace fruitdrop {
namespace {

/// Returns the id of the latest other level that the player has made under this level's name.
std::optional<int> namesake_of(const FruitGame& level, const GameType& type, store::Store& store) {
    store.flush();
    for (const store::ShelvedLevel& shelved : store.read(store::shelved_levels)) {
        try {
            if (shelved.is_made && shelved.level != shelf_id(type, level) &&
                read_game(shelved.code).level_info().name == level.level_info().name)
                return shelved.level;
        } catch (const InputError&) {
            // A level that cannot be read has no name.
        }
    }
    return std::nullopt;
}

}  // namespace

FruitGame Editing::level() const {
    FruitGame level = level_of_draft(draft());
    level.set_level_info({.name = draft().name,
                          .goals = level.goals().empty() ? suggested_goals() : level.goals(),
                          .solution = findings().verdict.value_or(LevelVerdict{}).solution});
    return level;
}

void Editing::change_to(const LevelParts& next) const {
    // A draft's file holds every edit, and must stay well within what a file may be.
    if (next != draft() && screen_->session().game().text().size() > kLargestFile / 4)
        return start_from(next);
    screen_->play(DraftRules::write_move(edit_between(draft(), next)));
}

void Editing::take_suggested_goals() const {
    LevelParts next = draft();
    next.goals = suggested_goals();
    change_to(next);
}

void Editing::start_from(const LevelParts& first) const {
    screen_->change_game(&Session::open, std::make_unique<Draft>(Origin{}, first));
}

void Editing::ask_for_name(const std::string& yes, const std::function<void()>& then) const {
    const auto take = [*this, then](const std::string& typed) {
        LevelParts next = draft();
        next.name = tidy_name(typed);
        change_to(next);
        then();
    };
    screen_->context().show<TextPage>(TextQuestion{tr("Name your level"),
                                                   draft().name.empty() ? tr("My level") : draft().name,
                                                   kLongestName, yes, take});
}

void Editing::test() const {
    screen_->context().main_screen().change_game(&Session::test_level, std::make_unique<FruitGame>(level()));
}

void Editing::share(const FruitGame& unnamed) const {
    const std::string warning = warning_about(findings().verdict.value_or(LevelVerdict{}));
    screen_->context().screens.turn_to(*screen_);
    if (!warning.empty()) screen_->context().say(warning);
    ask_for_name(tr("Keep and copy"), [*this, unnamed, warning] {
        AppContext& context = screen_->context();
        FruitGame named = unnamed;
        named.set_level_info({.name = draft().name, .goals = unnamed.goals()});
        const std::optional<int> earlier =
            namesake_of(named, context.games.front().type, context.profile.store());
        if (!earlier) return keep_and_copy(named);
        const auto replace = [*this, &context, named, id = *earlier] {
            context.profile.store().write("", store::take_off_shelf, id);
            keep_and_copy(named);
        };
        const std::string loss = tr(
            "Your earlier level of this name will be removed. To keep both, cancel and choose a new name.");
        context.show<QuestionPage>(Question{tr("Replace “{}”?", draft().name),
                                            warning.empty() ? loss : warning + " " + loss, tr("Replace it"),
                                            std::nullopt, replace});
    });
}

void Editing::keep_and_copy(const FruitGame& level) const {
    // The draft takes the goals that were only suggested, so that the shelf knows it for the same level.
    if (level_of_draft(draft()).goals().empty()) {
        LevelParts next = draft();
        next.goals = level.goals();
        change_to(next);
    }
    AppContext& context = screen_->context();
    const GameType& type = context.games.front().type;
    const int id = put_on_shelf(context.profile, type, level, Provenance::Made);
    if (copy_text(context, type.text_to_share(level, {.level = id})))
        context.say(tr("It is in Your levels, and its code is copied. Paste it into a chat."));
}

}  // namespace fruitdrop
