#include "games/fruitdrop/formats/share_text.hpp"

#include "engine/marks.hpp"
#include "games/fruitdrop/formats/challenge_code.hpp"
#include "games/fruitdrop/formats/share_code.hpp"

namespace fruitdrop {
namespace {

std::string board_title(const FruitGame& game, const std::string& daily) {
    if (!daily.empty()) return tr("Fruit Drop daily {}", daily);
    std::string title = fmt::format("Fruit Drop {}x{}, {}", game.board().width(), game.board().height(),
                                    tr_count("{} fruit", "{} fruits", game.kinds()));
    if (game.rules() != all_rules().front()) title += fmt::format(", {}", game.rules().name);
    if (game.style() != all_styles().front()) title += fmt::format(", {}", game.style().name);
    return title;
}

}  // namespace

std::string challenge_text(const FruitGame& game, const store::AttemptInfo& info) {
    std::string result = std::to_string(game.count());
    if (info.star_marks) {
        result += ' ';
        for (const int mark : *info.star_marks) result += game.count() >= mark ? "★" : "☆";
    }
    result += ", " + tr("biggest group {}", game.largest_group().size);
    if (game.count() > info.to_beat.value_or(game.count())) result += ", " + tr("beats {}", *info.to_beat);
    if (info.assisted) result += ", " + tr("assisted");
    return fmt::format("{}\n{}\n{}", board_title(game, info.daily), result,
                       write_challenge_code(game, info.assisted));
}

std::string text_to_share(const FruitGame& game, const store::AttemptInfo& info) {
    if (!game.dealt_by() || !game.goals().empty()) return with_marks(game.text(), info);
    return game.is_over() ? challenge_text(game, info) : write_share_code(*game.dealt_by());
}

}  // namespace fruitdrop
