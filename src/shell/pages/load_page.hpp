// The files that Save has written, newest first.
#pragma once

#include <filesystem>

#include "shell/screen/page.hpp"

namespace fruitdrop {

class LoadPage final : public Page {
public:
    /// Lists those with `ending`.
    LoadPage(AppContext& context, const std::string& ending);

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    std::vector<std::filesystem::path> files_;
    int first_ = 0;
    ui::Rect body_;
};

}  // namespace fruitdrop
