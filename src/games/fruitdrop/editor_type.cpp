#include "games/fruitdrop/editor_type.hpp"

#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/editor/draft_advisor.hpp"
#include "games/fruitdrop/editor/goal_suggestions.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/level_share_text.hpp"

namespace fruitdrop {
namespace {

/// A draft with no goals of its own gets the suggested ones, as the editor shows it with those.
FruitGame finished_level(const Game& draft) {
    FruitGame level = level_of_draft(position_of<DraftRules>(draft));
    LevelInfo info = level.goals().empty() ? suggest_goals(level, {}) : level.level_info();
    info.name = level.level_info().name;
    for (const std::int64_t nodes : {kQuickLook, kCarefulLook}) {
        if (info.solution.empty() && !info.goals.empty())
            info.solution = judge_level(level, nodes, {}).solution;
    }
    level.set_level_info(info);
    return level;
}

class LevelEditorType final : public GameTypeOf<DraftRules> {
public:
    LevelEditorType()
        : GameTypeOf({.title = translatable("Level editor"),
                      .measure = Measure::Moves,
                      .make_advisor = make_advisor<DraftAdvisor>}) {}

    [[nodiscard]] std::string text_to_share(const Game& game,
                                            const store::AttemptInfo& /*info*/) const override {
        const FruitGame level = finished_level(game);
        return level.goals().empty() ? game.text() : level_share_text(level, {});
    }
    /// A draft that is no level yet is saved as the draft that it is.
    [[nodiscard]] FileToSave file_to_save(const Game& game,
                                          const store::AttemptInfo& /*info*/) const override {
        const FruitGame level = finished_level(game);
        return {"level-", ".txt", level.goals().empty() ? game.text() : level.text()};
    }

    [[nodiscard]] Command window_command() const override {
        Command command{name, tr("Open the level editor, on any game or level"), game_operand()};
        command.operand.required = false;
        return command;
    }
    [[nodiscard]] std::unique_ptr<Game> game_for(const Arguments& arguments) const override {
        if (!arguments.file()) return nullptr;
        return with_source_text(*arguments.file(), [&](std::string_view text) { return read(text, {}); });
    }
};

}  // namespace

const GameType& level_editor_type() {
    static const LevelEditorType type;
    return type;
}

}  // namespace fruitdrop
