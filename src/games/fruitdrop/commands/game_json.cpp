#include "games/fruitdrop/commands/game_json.hpp"

#include <nlohmann/json.hpp>

#include "games/fruitdrop/formats/share_code.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {

namespace {

nlohmann::ordered_json fields_of(const FruitGame& game, const std::optional<DealOptions>& origin) {
    const Outcome outcome = game.outcome();
    nlohmann::ordered_json json;
    json["rules"] = game.rules().name;
    json["style"] = game.style().name;
    json["start"] = write_grid(game.start());
    json["moves"] = cell_names(game.moves());
    json["board"] = write_grid(game.position());
    json["score"] = outcome.score;
    json["left"] = outcome.left;
    json["over"] = outcome.over;
    json["cleared"] = outcome.cleared;
    if (!game.undone_moves().empty()) json["redo"] = cell_names(game.undone_moves());
    if (game.start().count(Piece::Ice) > 0) {
        json["ice"] = cell_names(game.start().cells_with(Piece::Ice));
        json["iced"] = cell_names(game.position().cells_with(Piece::Ice));
    }
    if (game.start().group_for_pod > 0) json["pods"] = game.start().group_for_pod;

    if (origin || game.style().refills) {
        json["fruits"] = game.kinds();
        // The seed is a string, since many JSON readers round numbers to 53 bits.
        json["seed"] = std::to_string(game.start().supply.seed);
    }
    if (origin) {
        json["method"] = method_name(origin->method);
        json["code"] = write_share_code(*origin);
    }
    if (game.style().refills) json["supply"] = game.position().supply.left;
    if (!game.level_info().name.empty()) json["name"] = game.level_info().name;
    if (!game.goals().empty()) {
        json["goals"] = write_goals(game.goals());
        json["goals_met"] = write_goals(goals_in_state(game, game.goals(), GoalProgress::State::Met));
    }
    if (game.goals().size() == 1) {
        json["goal"] = write_goal(game.goals().front());
        json["goal_met"] = game.progress_to(game.goals().front()).is_met();
    }
    return json;
}

}  // namespace

std::string game_json(const FruitGame& game) {
    return fields_of(game, std::nullopt).dump() + "\n";
}

std::string deal_json(const FruitGame& game) {
    return fields_of(game, game.dealt_by()).dump() + "\n";
}

std::string solution_json(const FruitGame& game, const solver::Solution& solution, std::string_view answer) {
    nlohmann::ordered_json json = fields_of(game, std::nullopt);
    json["proven"] = solution.proven;
    json["nodes"] = solution.nodes;
    json["seconds"] = std::round(solution.time.count() * 1000) / 1000;
    if (!answer.empty()) json["answer"] = answer;
    return json.dump() + "\n";
}

std::string review_json(const FruitGame& game, const Review& review) {
    const std::vector<std::optional<Reason>> reasons = reasons_in(game, review, {}, KindNames::Fruit);
    nlohmann::ordered_json json = fields_of(game, std::nullopt);
    json["par"] = review.par.value().best.value;
    json["stars"] = review.par->star_marks;
    json["steps"] = nlohmann::ordered_json::array();
    for (std::size_t move = 0; move < game.move_count(); ++move) {
        nlohmann::ordered_json& step = json["steps"].emplace_back();
        step["move"] = cell_name(game.moves()[move]);
        step["before"] = review.positions[move].value;
        step["after"] = review.positions[move + 1].value;
        step["line"] = cell_names(review.positions[move].line);
        step["reason"] = sentence_of(reasons[move].value(), KindNames::Fruit);
        step["verdict"] = name_of(review.verdicts[move]);
        step["reason_type"] = name_of(reasons[move]->type);
    }
    json["lessons"] = review.lessons;
    return json.dump() + "\n";
}

}  // namespace fruitdrop
