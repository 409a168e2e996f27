#include "shell/pages/shelf_page.hpp"

#include "shell/pages/choose_page.hpp"

namespace fruitdrop {
namespace {

constexpr int kItemsOnPage = 12;
constexpr int kFewItems = 6;

}  // namespace

ShelfPage::ShelfPage(AppContext& context, GameScreen& game, Shelves shelves)
    : Page(context, titled_for_game(game, shelves.title), {1160, 680}),
      game_(game),
      shelves_(std::move(shelves)),
      variant_(game.session().model_variant()) {
    show_shelf(0);
}

void ShelfPage::show_shelf(int index) {
    shelf_ = index;
    if (!shelf().problem.empty()) context().say(shelf().problem);
    show_page(shelf().suggested / kItemsOnPage);
}

void ShelfPage::show_page(int page) {
    page_ = page;
    cards_.clear();
    actions_.clear();
    for (int index = page * kItemsOnPage; index < std::min(shelf().count, (page + 1) * kItemsOnPage);
         ++index) {
        const ShelfItem item = shelf().item(index);
        cards_.push_back(card_button(fmt::format("item-{}", index), item.card, std::nullopt, [this, item] {
            try {
                with_error_context(item.card.title, [&] { item.open(variant_); });
            } catch (const InputError& error) {
                context().say(error.what());
            }
        }));
        for (ui::Button& action : actions_.emplace_back(item.actions)) action.id += fmt::format("-{}", index);
    }
}

void ShelfPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    add_choices(body.cut_top(viewport.px(ui::kRowHeight), gap(viewport)), viewport);
    // The paging control comes before the cards, so that it keeps the focus when the last page is short.
    if (shelf().count > kItemsOnPage)
        add_pager(body.cut_bottom(viewport.px(ui::kRowHeight), gap(viewport)), viewport);
    if (std::exchange(is_new_, false))
        form().set_focus(form().size() + static_cast<std::size_t>(shelf().suggested % kItemsOnPage));
    cards_box_ = body;
    add_cards(body, viewport);
}

void ShelfPage::add_cards(ui::Rect area, const ui::Viewport& viewport) {
    ui::Extent cells = shelf().count > kFewItems ? ui::Extent{4, 3} : ui::Extent{3, 2};
    if (viewport.is_tall()) std::swap(cells.w, cells.h);
    const int side = viewport.px(28, 40);
    const int spacing = viewport.px(ui::kTinyGap);
    std::vector<ui::Rect> columns(cards_.size());
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        ui::Rect card = area.cell(static_cast<int>(index), cells, gap(viewport));
        if (!actions_[index].empty()) columns[index] = card.cut_right(side, spacing);
        form().add(card, cards_[index]);
    }
    // The actions come after all the cards, so that the suggested card can be found by counting.
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        for (const ui::Button& action : actions_[index])
            form().add(columns[index].cut_top(side, spacing), action);
    }
}

void ShelfPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Color color = viewport.palette().muted;
    if (!shelves_.note.empty())
        ui::draw_note(painter, viewport, note_box_, shelves_.note,
                      {viewport.px(ui::kNoteText), color, ui::Align::Centre});
    if (cards_.empty() && !shelf().when_empty.empty())
        ui::draw_note(painter, viewport, cards_box_, shelf().when_empty,
                      {viewport.px(ui::kLabelText), color, ui::Align::Centre});
}

void ShelfPage::add_choices(ui::Rect row, const ui::Viewport& viewport) {
    const GameEntry& entry = game_.entry();
    const ui::Rect more =
        row.cut_right(row.w / (shelves_.note.empty() && shelves_.actions.empty() ? 3 : 2), gap(viewport));
    ui::Choice choice{
        "shelf", shelves_.title, {}, shelf_, [this](int index) { show_shelf(index); }, /*hides_label=*/true};
    if (shelves_.option) {
        const Option& option = entry.type.options.at(*shelves_.option);
        std::string& value = variant_.at(*shelves_.option);
        choice = {option.key,
                  entry.word_for(option.key),
                  {},
                  static_cast<int>(option.index_of(value)),
                  [&](int index) { value = option.values.begin()[index]; }};
        for (const std::string& id : option.values) choice.options.push_back(entry.word_for(id));
    } else {
        for (const Shelf& each : shelves_.all) choice.options.push_back(each.title);
    }
    form().add(row, choice);
    note_box_ = more;
    if (!shelves_.note.empty() || !shelves_.actions.empty()) return add_row(shelves_.actions, more, viewport);
    form().add(more, ui::Button{"more-options", tr("More options"), ui::Action::ChooseGame,
                                [this] { context().show<ChoosePage>(game_); }});
}

void ShelfPage::add_pager(ui::Rect row, const ui::Viewport& viewport) {
    const int pages = (shelf().count + kItemsOnPage - 1) / kItemsOnPage;
    const int width = row.w / 4;
    form().add(row.cut_left(width, gap(viewport)), ui::Button{"previous", tr("Previous"), ui::Action::Undo,
                                                              [this] { show_page(page_ - 1); }, page_ > 0});
    const ui::Rect next = row.cut_right(width, gap(viewport));
    const auto turn_to = [this](int number) {
        if (number != page_ + 1) show_page(number - 1);
    };
    form().add(row, ui::Slider{.id = "page",
                               .label = tr("Page"),
                               .value = page_ + 1,
                               .least = 1,
                               .most = pages,
                               .set = turn_to,
                               .hides_label = true});
    form().add(next, ui::Button{"next", tr("Next"), ui::Action::Redo, [this] { show_page(page_ + 1); },
                                page_ + 1 < pages});
}

}  // namespace fruitdrop
