#include "app/settings_page.hpp"

#include "text/translate.hpp"

namespace fruitdrop::app {
namespace {

ui::Choice toggle(std::string label, bool& setting, std::string when_false, std::string when_true) {
    return {std::move(label),
            {std::move(when_false), std::move(when_true)},
            setting ? 1 : 0,
            [&setting](int chosen) { setting = chosen == 1; }};
}

}  // namespace

SettingsPage::SettingsPage(Shell& shell) : Page(shell, tr("Settings"), {600, 190}) {}

void SettingsPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    Settings& settings = shell().settings();
    const std::vector<ui::Widget> rows{
        toggle(tr("Remove with"), settings.two_clicks, tr("One click"), tr("Two clicks")),
        toggle(tr("Motion"), settings.reduced_motion, tr("Full"), tr("Reduced")),
        toggle(tr("Sound"), settings.muted, tr("On"), tr("Off")),
    };
    add_rows(rows, body, screen);
}

}  // namespace fruitdrop::app
