// A toy game, which shows all that a new game has to bring: rules, a type, a view and an entry.
// Take one or two beads at a time until none is left, in as few moves as you can.
#pragma once

#include "engine/game_type_of.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::countdown {

struct Rules {
    struct Position {
        int beads = 0;
        int moves = 0;

        bool operator==(const Position&) const = default;
    };
    using Move = int;

    static constexpr const char* kName = "countdown";

    static std::vector<Option> options() { return {{"length", {"short", "long"}, "short"}}; }
    static Position deal(const Variant& variant, std::uint64_t seed) {
        return {(variant.at(0) == "long" ? 20 : 4) + static_cast<int>(seed % 2)};
    }

    static std::optional<Position> after(const Position& position, int taken) {
        if (taken < 1 || taken > std::min(2, position.beads)) return std::nullopt;
        return Position{position.beads - taken, position.moves + 1};
    }
    static Status status(const Position& position) {
        return position.beads == 0 ? Status::Won : Status::Playing;
    }
    static int count(const Position& position) { return position.moves; }

    static std::string write_start(const Position& position) { return std::to_string(position.beads); }
    static Position read_start(std::string_view text) { return {number_between(1, 64)(text)}; }
    static std::string write_move(int taken) { return std::to_string(taken); }
    static std::optional<int> read_move(std::string_view word) { return to_number<int>(word); }
};

inline std::vector<Command> commands() {
    const auto print_deal = [](const Arguments& arguments, std::ostream& out) {
        print_line(out, Rules::write_start(deal_game_of<Rules>({}, arguments.seed()).start()));
    };
    return {{.name = "deal", .help = "Print the beads of a deal", .flags = {seed_flag()}, .run = print_deal}};
}

class CountdownView final : public BoardView {
public:
    using BoardView::BoardView;

private:
    bool handle_command(const ui::Command& /*command*/) override { return false; }
    void handle_pointer(const ui::Pointer& /*pointer*/, const ui::Viewport& /*viewport*/) override {}
    void handle_digit(ui::Digit digit) override { screen_.play(Rules::write_move(digit.value)); }
    void show(const Change& /*change*/) override {}
    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {{4, 2}, area, viewport};
    }
    [[nodiscard]] std::string cursor_words() const override { return ""; }
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override {
        ui::draw_note(painter, viewport, grid().card(),
                      fmt::format("{} beads", game_as<GameOf<Rules>>().position().beads),
                      {viewport.px(20), viewport.palette().text});
    }
};

inline ui::Picture picture(AppContext& /*context*/, const Game& /*game*/) {
    return ui::draw_card;
}

inline GameEntry entry() {
    static const GameTypeOf<Rules> type(
        {.title = "Countdown", .measure = Measure::Moves, .commands = commands});
    const auto help = [](AppContext& /*context*/) {
        const Help::Step step{ui::draw_card, "Press 1 or 2."};
        return Help{{step, step, step}, "Take every bead."};
    };
    return {.type = type, .make_view = make_view<CountdownView>, .picture = picture, .help = help};
}

}  // namespace fruitdrop::countdown
