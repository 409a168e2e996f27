// The steps between the editor, the shelf and a level in play, which several screens offer.
#pragma once

#include "games/fruitdrop/editor/draft_advisor.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// The editor's screen, with what its view and its pages need to know of the draft.
class Editing {
public:
    explicit Editing(AppContext& context)
        : Editing(context.screens.screen_of(context.game_named(DraftRules::kName))) {}
    explicit Editing(GameScreen& screen) : screen_(&screen) {}

    [[nodiscard]] GameScreen& screen() const { return *screen_; }
    [[nodiscard]] const LevelParts& draft() const {
        return position_of<DraftRules>(screen_->session().game());
    }
    [[nodiscard]] const DraftAdvisor::Findings& findings() const {
        return screen_->advisor_as<DraftAdvisor>().findings();
    }
    /// The list is empty until the suggestions have been found.
    [[nodiscard]] std::vector<Goal> suggested_goals() const {
        return findings().suggestion.value_or(LevelInfo{}).goals;
    }
    /// Returns the level as it would be played now, with the suggested goals if it has none of its own.
    [[nodiscard]] FruitGame level() const;

    /// Makes one edit, which Undo takes back as a whole.
    void change_to(const LevelParts& next) const;
    void take_suggested_goals() const;
    /// Shows the editor on a new draft, and keeps the one that it had among the recent games.
    void start_from(const LevelParts& first) const;

    void ask_for_name(const std::string& yes, const std::function<void()>& then) const;
    void test() const;
    /// Asks for a name, puts the level on the shelf, and copies its code. It asks before the level takes the
    /// place of another with that name.
    void share(const FruitGame& unnamed) const;

private:
    void keep_and_copy(const FruitGame& level) const;

    GameScreen* screen_;
};

}  // namespace fruitdrop
