#include "games/fruitdrop/type.hpp"

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/commands/commands.hpp"
#include "games/fruitdrop/commands/game_json.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/formats/share_code.hpp"
#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/generator/daily_puzzle.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/journey/medals.hpp"
#include "games/fruitdrop/level_share_text.hpp"
#include "games/fruitdrop/rules/options.hpp"

namespace fruitdrop {
namespace {

class FruitDropType final : public GameType {
public:
    FruitDropType()
        : GameType(FruitRules::kName, fruit_options(),
                   {.title = "Fruit Drop",
                    .recognises = looks_like_fruit_drop,
                    .is_code = looks_like_share_code,
                    .has_daily_puzzle = true,
                    .commands = [] { return fruit_commands(fruit_drop_type()); },
                    .make_advisor = make_advisor<Coach>,
                    .medals = fruit_medals}) {}

    [[nodiscard]] std::unique_ptr<Game> deal(const Variant& variant, std::uint64_t seed) const override {
        return std::make_unique<FruitGame>(deal_options_of(variant, seed));
    }
    [[nodiscard]] std::unique_ptr<Game> read(std::string_view text,
                                             const OpenOptions& /*wanted*/) const override {
        return std::make_unique<FruitGame>(read_game(text));
    }
    void adjust(Variant& variant, const Option& changed) const override {
        adjust_fruit_options(variant, changed);
    }
    [[nodiscard]] bool can_deal(const Variant& variant) const override {
        return fruitdrop::can_deal(deal_options_of(variant));
    }
    [[nodiscard]] std::span<const Chapter> chapters() const override { return fruit_chapters(); }
    [[nodiscard]] const Level& level(int id) const override { return fruit_level(id); }
    [[nodiscard]] std::string level_code(const Game& game, const LevelInfo& level) const override {
        return write_level_code(static_cast<const FruitGame&>(game), level);
    }
    [[nodiscard]] std::unique_ptr<Game> daily_puzzle(Date date) const override {
        return std::make_unique<FruitGame>(without_solution(fruitdrop::daily_puzzle(date)));
    }
    [[nodiscard]] std::optional<Date> puzzle_date(const Game& game, Date today) const override {
        return recent_puzzle_date(static_cast<const FruitGame&>(game), today);
    }
    [[nodiscard]] std::span<const Preset> presets() const override { return fruit_presets(); }

    [[nodiscard]] std::string text_to_share(const Game& game, const store::AttemptInfo& info) const override {
        const auto& fruit_game = static_cast<const FruitGame&>(game);
        return info.level != 0 ? level_share_text(fruit_game, info)
                               : fruitdrop::text_to_share(fruit_game, info);
    }
    [[nodiscard]] std::string json(const Game& game) const override {
        return deal_json(static_cast<const FruitGame&>(game));
    }

    [[nodiscard]] Command window_command() const override { return play_command(); }
    [[nodiscard]] std::unique_ptr<Game> game_for(const Arguments& arguments) const override {
        return std::make_unique<FruitGame>(game_to_play(arguments));
    }
};

}  // namespace

const GameType& fruit_drop_type() {
    static const FruitDropType type;
    return type;
}

}  // namespace fruitdrop
