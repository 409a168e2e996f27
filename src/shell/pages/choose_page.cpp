#include "shell/pages/choose_page.hpp"

#include "engine/seeds.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::app {

ChoosePage::ChoosePage(Shell& shell, const PuzzleEntry& puzzle, const Variant& variant, Deal deal)
    : Page(shell, tr(puzzle.title), {1040, 460}),
      puzzle_(puzzle),
      variant_(dealable(variant, puzzle.options)),
      deal_(std::move(deal)) {}

void ChoosePage::handle(const ui::Input& input, const ui::Screen& screen) {
    if (const auto* digit = std::get_if<ui::Digit>(&input)) {
        const std::string longer = seed_ + std::to_string(digit->value);
        if (const auto seed = to_number<std::uint64_t>(longer)) seed_ = std::to_string(*seed);
    }
    const auto* command = std::get_if<ui::Command>(&input);
    if (command != nullptr && command->action == ui::Action::Erase && !seed_.empty()) seed_.pop_back();
    Page::handle(input, screen);
}

ui::Choice ChoosePage::choice_of(const Option& option, const std::string& value,
                                 std::function<void(const std::string&)> choose) {
    ui::Choice choice{puzzle_.word_for(option.key),
                      {},
                      static_cast<int>(option.index_of(value)),
                      [this, &option, choose = std::move(choose)](int index) {
                          choose(option.values.begin()[index]);
                          preview_ = {};
                      }};
    for (const std::string& id : option.values) choice.options.push_back(puzzle_.word_for(id));
    return choice;
}

void ChoosePage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    preview_box_.reset();
    if (body.w >= screen.px(800)) preview_box_ = body.cut_right(body.w * 9 / 20, screen.px(28));

    const int height = screen.px(48, 62);
    const auto start = [this] {
        deal_(variant_, seed_.empty() ? fresh_seed() : to_number<std::uint64_t>(seed_).value());
    };
    form().add(body.cut_bottom(height, gap(screen)),
               ui::Button{tr("Start"), ui::Action::NewGame, shell().on_the_board(start), true, true});
    for (std::size_t index = 0; const Option& option : puzzle_.options) {
        std::string& value = variant_.at(index++);
        form().add(body.cut_top(height, gap(screen)),
                   choice_of(option, value, [&value](const std::string& chosen) { value = chosen; }));
    }
    seed_box_ = body.cut_top(height, 3 * gap(screen));
    for (const Option& option : puzzle_.preferences) {
        const auto prefer = [this, &option](const std::string& chosen) {
            puzzle_.prefer(shell(), option.key, chosen);
        };
        form().add(body.cut_top(height, gap(screen)),
                   choice_of(option, puzzle_.preference(shell(), option.key), prefer));
    }
}

void ChoosePage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    ui::draw_note(painter, screen, seed_box_,
                  seed_.empty() ? tr("For a certain deal, type its seed.") : tr("Seed {}", seed_),
                  {screen.px(16, 18), seed_.empty() ? screen.palette().muted : screen.palette().highlight,
                   ui::Align::Centre});
    if (!preview_box_) return;
    if (!preview_) preview_ = puzzle_.picture(shell(), variant_);
    preview_(painter, screen, *preview_box_);
}

}  // namespace fruitdrop::app
