#include "shell/pages/load_page.hpp"

#include "base/strings.hpp"
#include "shell/pages/sharing.hpp"

namespace fruitdrop {

namespace fs = std::filesystem;

LoadPage::LoadPage(AppContext& context, const std::string& ending) : Page(context, tr("Load"), {720, 520}) {
    if (!context.profile.folder()) return;
    std::error_code none_to_list;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_age;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(*context.profile.folder() / kSavedGames, none_to_list)) {
        if (entry.path().extension() == ending)
            by_age.emplace(entry.last_write_time(none_to_list), entry.path());
    }
    for (const auto& [time, path] : by_age) files_.push_back(path);
}

void LoadPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    constexpr int kListed = 7;
    body_ = body;
    const auto row = [&](int index) { return body.row(index, kListed + 1, gap(screen)); };
    const int count = static_cast<int>(files_.size());
    for (int index = first_; index < std::min(count, first_ + kListed); ++index) {
        const fs::path& file = files_.begin()[index];
        form().add(row(index - first_),
                   ui::Button{.label = in_quotes(file.stem().string()), .press = [this, &file] {
                                  open_dropped(context(), {file.string(), /*is_file=*/true});
                              }});
    }
    if (count <= kListed) return;
    form().add(row(kListed).column(0, 2, gap(screen)),
               ui::Button{tr("Previous"), ui::Action::Undo, [this] { first_ -= kListed; }, first_ > 0});
    form().add(
        row(kListed).column(1, 2, gap(screen)),
        ui::Button{tr("Next"), ui::Action::Redo, [this] { first_ += kListed; }, first_ + kListed < count});
}

void LoadPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    if (!files_.empty()) return;
    ui::draw_note(painter, screen, body_,
                  tr("Nothing has been saved yet. You can also drop a file on the window."),
                  {screen.px(ui::kLabelText), screen.palette().muted, ui::Align::Centre});
}

}  // namespace fruitdrop
