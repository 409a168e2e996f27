#include "shell/run.hpp"

#include "base/files.hpp"
#include "base/language.hpp"
#include "base/platform.hpp"
#include "shell/pages/backups_page.hpp"
#include "shell/screen/game_screen.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

/// Returns when the window closes, with the backup that the player has asked to restore, if there is one.
std::optional<std::filesystem::path> run_profile(Start start, const std::filesystem::path& data_folder,
                                                 FrontEnd& front_end,
                                                 const std::function<void(AppContext&)>& open_first) {
    Profile profile(data_folder);
    const Settings& settings = profile.settings();
    use_language(settings.language);
    const Assets assets = load_assets(data_folder);
    ui::Window& window = front_end.open_window(settings);
    App app(assets, window, profile, std::move(start), clock_now());
    if (open_first) open_first(app.context());

    // The software renderer does not wait for the screen, so frames are paced here.
    ui::Time earliest_frame{0};
    const auto show_frame = [&] {
        const ui::Time now = clock_now();
        front_end.show_frame(app);
        earliest_frame = now + window.frame_time();
        if (app.next_frame() > now + std::chrono::seconds(1)) return_freed_memory();
    };
    show_frame();
    window.set_icon(assets.sprites.at("icon"));
    app.start_advisors();
    app.open_audio(clock_now());
    app.open_gamepads();

    while (!app.is_quitting()) {
        if (clock_now() >= app.next_poll()) app.poll_gamepads(clock_now());
        front_end.handle_events_until(std::min({std::max(app.next_frame(), earliest_frame), app.next_poll(),
                                                app.context().audio.next_update()}),
                                      app);
        if (clock_now() >= std::max(app.next_frame(), earliest_frame)) show_frame();
        app.update_audio(clock_now());
    }
    return app.context().backup_to_restore;
}

}  // namespace

void run_window(Start start, const std::filesystem::path& data_folder, FrontEnd& front_end,
                const std::function<void(AppContext&)>& open_first) {
    const std::span<const GameEntry> games = start.games;
    std::optional<std::filesystem::path> backup =
        run_profile(std::move(start), data_folder, front_end, open_first);
    // Nothing that the window held may outlive a restore, so it is opened afresh.
    while (backup) {
        std::string news;
        try {
            news =
                backup->empty() ? tr("Restored") : restore_from(*backup, data_folder_of(data_folder, games));
        } catch (const std::runtime_error& error) {
            news = tr("Could not restore: {}", error.what());
        }
        backup =
            run_profile({games}, data_folder, front_end, [&](AppContext& context) { context.say(news); });
    }
}

void save_screenshot(Start start, const Assets& assets, const std::string& theme, ui::Extent window,
                     const std::filesystem::path& png) {
    Profile profile(std::nullopt);
    profile.settings().theme = theme;
    profile.settings().has_played = true;
    profile.settings().reduced_motion = true;
    ui::Offscreen display(window);
    App app(assets, display, profile, std::move(start));
    app.draw(ui::Time(0));
    app.context().backdrop.wait_until_idle();
    app.draw(ui::Time(0));
    with_error_context(png.string(), [&] { write_file(png, ui::to_png(display.capture())); });
}

}  // namespace fruitdrop
