#include "games/fruitdrop/view/new_game_page.hpp"

#include <array>

#include "base/translate.hpp"
#include "games/fruitdrop/view/names.hpp"

namespace fruitdrop::app {
namespace {

constexpr std::array kUsualSizes{Size{8, 8}, Size{12, 12}, Size{15, 15}, Size{20, 15}};

template <typename Entry, typename Choose>
ui::Choice choice_of(std::string label, std::span<const Entry> table, const Entry& chosen, Choose choose) {
    ui::Choice choice{std::move(label),
                      {},
                      static_cast<int>(std::ranges::find(table, chosen) - table.begin()),
                      [table, choose](int index) { choose(table.begin()[index]); }};
    for (const Entry& entry : table) choice.options.push_back(wording_of(entry).title);
    return choice;
}

ui::Slider slider_of(std::string label, int& value, int least, int most) {
    return {std::move(label), value, least, most, [&value](int chosen) { value = chosen; }};
}

}  // namespace

NewGamePage::NewGamePage(Shell& shell)
    : Page(shell, tr("New game"), {1040, 620}),
      options_(options_after(shell.session().attempts_so_far())),
      preview_(shell) {}

ui::Choice NewGamePage::size_choice() {
    const auto* usual = custom_size_ ? kUsualSizes.end() : std::ranges::find(kUsualSizes, options_.size);
    ui::Choice choice{tr("Size"), {}, static_cast<int>(usual - kUsualSizes.begin()), [this](int index) {
                          custom_size_ = index == std::ssize(kUsualSizes);
                          if (!custom_size_) options_.size = kUsualSizes.begin()[index];
                      }};
    for (const Size size : kUsualSizes) choice.options.push_back(size_text(size));
    choice.options.push_back(tr("Custom"));
    return choice;
}

void NewGamePage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    preview_box_.reset();
    if (body.w >= screen.px(900)) preview_box_ = body.cut_right(body.w * 9 / 20, screen.px(28));

    const auto start = [this] {
        shell().scenes.pop_all();
        shell().session().open(Game(options_));
    };
    const auto choose_rules = [this](const Rules& rules) {
        options_ = {rules,           options_.style, rules.usual_size, rules.usual_kinds,
                    options_.method, options_.seed};
        custom_size_ = false;
    };
    const std::vector<ui::Widget> rows{
        choice_of(tr("Rules"), all_rules(), options_.rules, choose_rules),
        choice_of(tr("Style"), all_styles(), options_.style,
                  [this](const Style& style) { options_.style = style; }),
        choice_of(tr("Deal"), all_methods(), options_.method,
                  [this](Method method) { options_.method = method; }),
        slider_of(tr("Kinds of fruit"), options_.kinds, kFewestDealtKinds, kMostKinds),
        size_choice(),
        slider_of(tr("Width"), options_.size.width, kShortestSide, kLongestSide),
        slider_of(tr("Height"), options_.size.height, kShortestSide, kLongestSide),
    };
    form().add(body.cut_bottom(screen.px(44, 58), gap(screen)),
               ui::Button{tr("Start"), ui::Action::NewGame, start, can_deal(options_), true});
    explanation_box_ = body.cut_bottom(screen.px(60, 88), gap(screen));
    add_rows(rows, body, screen);
}

std::string NewGamePage::explanation() const {
    if (options_.method == Method::Clearable && options_.style.refills) {
        return tr("A clearable deal needs the Standard or Shifter style.");
    }
    if (!can_deal(options_))
        return tr("A balanced deal needs more cells than kinds, or no two fruits would match.");
    return wording_of(options_.rules).meaning + " " + wording_of(options_.style).meaning + " " +
           wording_of(options_.method).meaning;
}

void NewGamePage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    const ui::Palette& palette = screen.palette();
    draw_note(painter, screen, explanation_box_, explanation(),
              {screen.px(15, 17), can_deal(options_) ? palette.muted : palette.warning});
    if (!preview_box_ || !can_deal(options_)) return;
    if (!previewed_ || previewed_->first != options_) previewed_.emplace(options_, Game(options_));
    const Game& game = previewed_->second;
    preview_.draw(painter, screen, BoardLayout(game, *preview_box_, screen), game);
}

}  // namespace fruitdrop::app
