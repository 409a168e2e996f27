#pragma once

#include "app/page.hpp"

namespace fruitdrop::app {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
};

}  // namespace fruitdrop::app
