#include "shell/pages/settings_page.hpp"

#include "base/language.hpp"
#include "fruitdrop/core/deal.hpp"
#include "shell/pages/backups_page.hpp"
#include "shell/pages/messages_page.hpp"
#include "shell/pages/tabs.hpp"
#include "shell/pages/unlock_cards.hpp"
#include "store/history_queries.hpp"

namespace fruitdrop {
namespace {

template <typename Value>
ui::Choice choice_of(std::string id, std::string label, Value& setting,
                     const std::vector<std::pair<Value, std::string>>& options) {
    ui::Choice choice{std::move(id), std::move(label), {}, 0, [&setting, options](int index) {
                          setting = options.begin()[index].first;
                      }};
    for (const auto& [value, name] : options) {
        if (value == setting) choice.chosen = static_cast<int>(choice.options.size());
        choice.options.push_back(name);
    }
    return choice;
}

ui::Choice toggle(std::string id, std::string label, bool& setting, std::string when_false,
                  std::string when_true) {
    return choice_of(std::move(id), std::move(label), setting,
                     {{false, std::move(when_false)}, {true, std::move(when_true)}});
}

}  // namespace

SettingsPage::SettingsPage(AppContext& context)
    : Page(context, tr("Settings"), {1000, 640}),
      sample_(deal(DealOptions{.size = {7, 6}, .kinds = kMostKinds, .seed = 12}).board) {}

void SettingsPage::update() {
    if (store_has_changed()) levels_ = context().profile.store().read(store::solved_levels);
}

std::vector<ui::Widget> SettingsPage::look_rows(const std::vector<Unlock>& unlocks) const {
    Settings& settings = context().settings();
    std::vector<std::pair<std::string, std::string>> themes;
    for (const Theme& theme : context().assets.themes.all()) {
        const auto unlock = std::ranges::find(unlocks, theme.id, &Unlock::id);
        // tr() is avoided, since it would take braces in the name of a player's theme for a placeholder.
        if (theme.is_own || unlock == unlocks.end() || unlock->is_open)
            themes.emplace_back(theme.id, translation_of(theme.name));
    }
    std::vector<std::pair<std::string, std::string>> backdrops{{"", tr("Meadow")},
                                                               {kPlainSky, tr("Plain sky")}};
    for (const Unlock& unlock : unlocks) {
        if (unlock.type == Unlock::Type::Backdrop && unlock.is_open)
            backdrops.emplace_back(unlock.id, unlock.name);
    }
    std::vector<std::pair<std::string, std::string>> languages{{"", tr("System")}};
    for (const Language& language : kLanguages) languages.emplace_back(language.code, language.name);
    return {choice_of("theme", tr("Theme"), settings.theme, themes),
            choice_of("backdrop", tr("Backdrop"), settings.backdrop, backdrops),
            toggle("board", tr("Board"), settings.light_background, tr("Dark"), tr("Light")),
            choice_of("text-size", tr("Text size"), settings.text_percent,
                      {{100, tr("Normal")}, {115, tr("Large")}, {135, tr("Very large")}}),
            choice_of("language", tr("Language"), settings.language, languages)};
}

std::vector<ui::Widget> SettingsPage::sound_rows() const {
    Settings& settings = context().settings();
    const auto set_volume = [this, &settings](int percent) {
        if (std::exchange(settings.volume_percent, percent) != percent) context().sound("select");
    };
    const auto set_music = [&settings](int percent) { settings.music_percent = percent; };
    return {toggle("sound", tr("Sound"), settings.muted, tr("On"), tr("Off")),
            ui::Slider{"volume", tr("Volume"), settings.volume_percent, 0, 100, set_volume, 10},
            ui::Slider{"music", tr("Music"), settings.music_percent, 0, 100, set_music, 10}};
}

std::vector<ui::Widget> SettingsPage::play_rows() const {
    Settings& settings = context().settings();
    return {toggle("remove-with", tr("Remove with"), settings.two_clicks, tr("One click"), tr("Two clicks")),
            choice_of("animation", tr("Animation"), settings.speed_percent,
                      {{60, tr("Slow")}, {100, tr("Normal")}, {170, tr("Fast")}}),
            toggle("reduced-motion", tr("Reduced motion"), settings.reduced_motion, tr("Off"), tr("On")),
            toggle("coach", tr("Coach"), settings.coach, tr("Off"), tr("On")),
            toggle("clock", tr("Clock"), settings.shows_clock, tr("Off"), tr("On")),
            toggle("full-screen", tr("Full screen"), settings.full_screen, tr("Off"), tr("On"))};
}

void SettingsPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    // The language may have changed since the page opened.
    set_title(tr("Settings"));
    const int bar_height = viewport.px(ui::kTabHeight);
    add_row(tab_buttons({{"look", tr("Look")}, {"sound", tr("Sound")}, {"play", tr("Playing")}}, tab_),
            body.cut_top(bar_height, gap(viewport)), viewport);
    const ui::Rect links = body.cut_bottom(bar_height, gap(viewport));

    preview_box_.reset();
    if (tab_ == "look") {
        const ui::Rect shelf = body.cut_bottom(std::min(body.h * 3 / 10, viewport.px(160)), gap(viewport));
        if (body.w >= viewport.px(860)) preview_box_ = body.cut_right(body.w * 2 / 5, gap(viewport));
        const std::vector<Unlock> unlocks = unlocks_of(context(), levels_);
        add_rows(look_rows(unlocks), body, viewport);
        add_row(unlock_cards(context(), unlocks), shelf, viewport);
    } else {
        const std::vector<ui::Widget> rows = tab_ == "sound" ? sound_rows() : play_rows();
        body.h = std::min(body.h, static_cast<int>(rows.size()) * viewport.px(56, 76));
        add_rows(rows, body, viewport);
    }
    add_row(
        Buttons{
            {"backups", tr("Backups"), ui::Action::PreviousGame, [this] { context().show<BackupsPage>(); }},
            {"messages", tr("Messages"), ui::Action::Messages, [this] { context().show<MessagesPage>(); }}},
        links, viewport);
}

void SettingsPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    if (!preview_box_) return;
    const GridLayout grid(sample_.size(), *preview_box_, viewport);
    ui::draw_board_ground(painter, viewport, grid.card());
    art_.prepare(context().theme(), grid.cell_side());
    art_.draw(painter, tiles_at(sample_, grid, {}));
}

}  // namespace fruitdrop
