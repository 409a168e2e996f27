#include "shell/pages/choose_page.hpp"

#include "shell/pages/navigation.hpp"

namespace fruitdrop {

ChoosePage::ChoosePage(AppContext& context, GameScreen& game)
    : Page(context, tr(game.entry().type.facts.title), {1040, 660}),
      game_(game),
      entry_(game.entry()),
      variant_(game.session().model_variant()) {}

void ChoosePage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    if (const auto* digit = std::get_if<ui::Digit>(&input)) {
        const std::string longer = seed_ + std::to_string(digit->value);
        if (const auto seed = to_number<std::uint64_t>(longer)) seed_ = std::to_string(*seed);
    }
    const auto* command = std::get_if<ui::Command>(&input);
    if (command != nullptr && command->action == ui::Action::Erase && !seed_.empty()) seed_.pop_back();
    Page::handle(input, viewport);
}

void ChoosePage::update() {
    if (preview_box_ && !preview_ && entry_.type.can_deal(variant_))
        preview_ = entry_.sample_of(context(), variant_);
}

/// An option whose values are consecutive whole numbers gets a slider.
ui::Widget ChoosePage::widget_for(const Option& option, const std::string& value,
                                  const std::function<void(const std::string&)>& choose) {
    const int index = static_cast<int>(option.index_of(value));
    const auto choose_index = [this, &option, choose, index](int chosen) {
        if (chosen == index) return;
        choose(option.values.begin()[chosen]);
        preview_ = {};
    };
    const int count = static_cast<int>(option.values.size());
    const std::optional<int> least = to_number<int>(option.values.front());
    if (least && to_number<int>(option.values.back()) == *least + count - 1) {
        return ui::Slider{option.key,         entry_.word_for(option.key),
                          *least + index,     *least,
                          *least + count - 1, [=](int number) { choose_index(number - *least); }};
    }
    ui::Choice choice{option.key, entry_.word_for(option.key), {}, index, choose_index};
    for (const std::string& id : option.values) choice.options.push_back(entry_.word_for(id));
    return choice;
}

void ChoosePage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    preview_box_.reset();
    if (body.w >= viewport.px(860)) preview_box_ = body.cut_right(body.w * 9 / 20, viewport.px(28));

    std::vector<ui::Widget> rows;
    for (std::size_t index = 0; const Option& option : entry_.type.options) {
        std::string& value = variant_.at(index++);
        rows.push_back(widget_for(option, value, [this, &option, &value](const std::string& chosen) {
            value = chosen;
            entry_.type.adjust(variant_, option);
        }));
    }
    for (const Option& option : entry_.preferences) {
        const auto prefer = [this, &option](const std::string& chosen) {
            entry_.prefer(context().settings(), option.key, chosen);
        };
        rows.push_back(widget_for(option, entry_.preference(context().settings(), option.key), prefer));
    }
    // A game with presets shows its links on the page of presets instead.
    Buttons links = entry_.type.presets().empty() ? links_of(game_) : Buttons{};
    std::erase_if(links, [](const ui::Button& link) { return link.shortcut == ui::Action::ChooseGame; });
    // A low window has no room for a third row, and three links in two rows would leave a hole.
    const int link_columns = links.size() == 3 || (links.size() > 4 && body.h < viewport.px(520)) ? 3 : 2;
    const int link_rows = (static_cast<int>(links.size()) + link_columns - 1) / link_columns;
    const ui::Rect links_box =
        body.cut_bottom(link_rows * viewport.px(ui::kRowHeight), link_rows > 0 ? gap(viewport) : 0);

    const auto start = [this] {
        const std::uint64_t seed = to_number<std::uint64_t>(seed_).value_or(fresh_seed());
        game_.change_game(&Session::open, entry_.type.deal(variant_, seed));
    };
    form().add(body.cut_bottom(viewport.px(ui::kMainButtonHeight), gap(viewport)),
               ui::Button{.id = "deal",
                          .label = tr("Start"),
                          .shortcut = ui::Action::NewGame,
                          .press = start,
                          .enabled = entry_.type.can_deal(variant_),
                          .primary = true});
    const int note_height = viewport.px(60, 88);
    const int most_for_rows = static_cast<int>(rows.size()) * (viewport.px(48, 62) + gap(viewport));
    add_rows(rows, body.cut_top(std::min(most_for_rows, body.h - note_height) - gap(viewport), gap(viewport)),
             viewport);
    note_box_ = body.cut_top(note_height);
    add_grid(links, links_box, {link_columns, link_rows}, gap(viewport));
}

void ChoosePage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Palette& palette = viewport.palette();
    const bool can_deal = entry_.type.can_deal(variant_);
    std::string note = entry_.explain != nullptr
                           ? entry_.explain(variant_)
                           : tr("To get one particular deal, just type the digits of its seed.");
    ui::TextStyle style{viewport.px(ui::kNoteText), can_deal ? palette.muted : palette.warning,
                        ui::Align::Centre};
    if (!seed_.empty() && can_deal) {
        note = tr("Seed {}", seed_);
        style.color = palette.highlight;
    }
    ui::draw_note(painter, viewport, note_box_, note, style);
    if (preview_box_ && preview_) preview_(painter, viewport, *preview_box_);
}

}  // namespace fruitdrop
