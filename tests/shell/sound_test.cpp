#include <cstring>
#include <iterator>

#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/pages/home_page.hpp"
#include "shell/pages/journey_page.hpp"
#include "shell/pages/settings_page.hpp"
#include "shell/soundtrack.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/listening.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

void use_audio_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
}

/// Lets the disk driver write half a second more.
void let_sound_play() {
    constexpr std::uintmax_t kBytes = sizeof(float) * ui::kSoundChannels * ui::kSampleRate / 2;
    const std::uintmax_t enough = std::filesystem::file_size("sdlaudio.raw") + kBytes;
    while (std::filesystem::file_size("sdlaudio.raw") < enough) SDL_Delay(1);
}

/// Returns what the device is given while `play` drives a game, whose music is at first turned off.
std::vector<float> record(const std::function<void(Driver&)>& play) {
    const TempFolder folder;
    use_audio_driver("disk");
    // On Windows, SDL 2.26 cannot read both a file's name and a delay from the environment.
    const std::filesystem::path earlier = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
    {
        Driver driver(FruitGame(DealOptions{.kinds = 3, .seed = 3}), ui::kSmallestWindow);
        driver.settings().music_percent = 0;
        driver.app().open_audio(0ms);
        REQUIRE(driver.context().audio.holds_device());
        play(driver);
        let_sound_play();
    }
    std::filesystem::current_path(earlier);
    std::ifstream file(folder / "sdlaudio.raw", std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    std::vector<float> samples(bytes.size() / sizeof(float));
    REQUIRE_FALSE(samples.empty());
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return samples;
}

void click_a_group(Driver& driver) {
    driver.click(legal_cells(driver.game().board()).front());
    driver.wait(300ms);
}

void turn_music_up(Driver& driver) {
    driver.settings().music_percent = 100;
    driver.app().update_audio(driver.now());
}

/// Does what the loop does after `length`, and returns whether a device is then open.
bool holds_device_after(Driver& driver, ui::Time length) {
    driver.wait(length);
    driver.app().update_audio(driver.now());
    return driver.context().audio.holds_device();
}

/// Returns whether the device stays open for a fade, and is closed when the loop next wakes for it.
bool fades_and_closes_after(Driver& driver, ui::Time length) {
    if (!holds_device_after(driver, length)) return false;
    const ui::Time fade = driver.context().audio.next_update() - driver.now();
    return fade < 1s && !holds_device_after(driver, fade);
}

std::string tune_now(Driver& driver) {
    driver.app().update_audio(driver.now());
    return driver.context().audio.cue().tune;
}

}  // namespace

TEST_CASE("The device is given silence at the start, and the group's own pop on a move") {
    CHECK(peak_of(record([](Driver& /*driver*/) {})) == 0);

    std::size_t group_size = 0;
    const std::vector<float> heard = record([&](Driver& driver) {
        click_a_group(driver);
        group_size = static_cast<std::size_t>(driver.game().largest_group().size);
    });
    CHECK(peak_of(heard) == peak_of(samples_of(game_sounds().at(pop_sound(group_size)).front())));
}

TEST_CASE("Music reaches the device") {
    CHECK(peak_of(record([](Driver& driver) {
              turn_music_up(driver);
              // The tune is read by another thread, which a busy machine may keep waiting.
              for (int i = 0; i < 4; ++i) let_sound_play();
          })) > 0);
}

TEST_CASE("Muted, or without the focus, neither a move nor the music makes a sound") {
    const bool mutes = GENERATE(true, false);
    const std::vector<float> heard = record([&](Driver& driver) {
        mutes ? driver.key(SDLK_m) : driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        turn_music_up(driver);
        click_a_group(driver);
    });
    CHECK(peak_of(heard) == 0);
}

TEST_CASE("Pops are in the music's key, and rise with the group's size") {
    int lower = 0;
    for (const std::size_t size : {2U, 3U, 4U, 5U, 6U, 8U, 11U, 15U, 21U, 4096U}) {
        CAPTURE(size);
        const std::vector<ui::Take>& takes = game_sounds().at(pop_sound(size));
        const int key = strongest_key(samples_of(takes.front()));
        CHECK(std::set{0, 2, 4, 7, 9}.contains(key % 12));
        CHECK(key > std::exchange(lower, key));
        CHECK(strongest_key(samples_of(takes.back())) == key);
        CHECK(takes.front() != takes.back());
    }
}

TEST_CASE("The tune follows the game, the level's place, Home and the map") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    AppContext& context = driver.context();
    CHECK(tune_now(driver) == "classic");
    context.show<HomePage>();
    CHECK(tune_now(driver) == "home");
    context.show<SettingsPage>();
    CHECK(tune_now(driver) == "home");
    context.screens.pop_all();
    context.show<JourneyPage>();
    CHECK(tune_now(driver) == "orchard");
    driver.screen().change_game(&Session::play_level, driver.session().type().chapters()[1].level_ids[0]);
    CHECK(tune_now(driver) == "waterfall");
    for (const char* game : {"marathon", "conveyor"}) {
        turn_to(driver, game);
        CHECK(tune_now(driver) == game);
    }
}

TEST_CASE("Every game and place has a tune of a minute or more, with a layer of the same length") {
    std::set<std::string> tunes;
    for (const GameEntry& entry : cli::all_games()) {
        tunes.insert(entry.tune);
        for (const auto& chapter : entry.type.chapters()) tunes.insert(chapter.place);
    }
    for (const std::string& tune : tunes) {
        CAPTURE(tune);
        const std::size_t length = ui::OggLoop(music_folder() / (tune + ".ogg")).length();
        CHECK(length >= std::size_t{60} * ui::kSampleRate);
        CHECK(ui::OggLoop(music_folder() / (tune + "-layer.ogg")).length() == length);
    }
}

TEST_CASE("The layer joins as a goal nears, and leaves when the game ends") {
    Driver driver(game_of("goal: score 20\n\n112\n112\n"), ui::kSmallestWindow);
    const auto has_layer = [&] {
        driver.draw();
        return cue_for(driver.context()).has_layer;
    };
    CHECK_FALSE(has_layer());
    REQUIRE(driver.play(cell("a1")));
    CHECK(has_layer());
    REQUIRE(driver.play(legal_cells(driver.game().board()).front()));
    CHECK_FALSE(has_layer());
}

TEST_CASE("The music's volume is a share of the whole volume") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().volume_percent = 50;
    driver.settings().music_percent = 50;
    CHECK(cue_for(driver.context()).volume == 0.25F);
}

TEST_CASE("With no sound device the game says so and plays on") {
    use_audio_driver("no such driver");
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.app().open_audio(0ms);
    driver.click(cell("b2"));
    driver.settle();
    CHECK(driver.last_message() == "No sound device");
    CHECK(driver.title() == "Fruit Drop — 16");
}

TEST_CASE("The sound device is open only while a sound may come") {
    use_audio_driver("dummy");
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const ui::Audio& audio = driver.context().audio;
    driver.app().open_audio(driver.now());
    REQUIRE(holds_device_after(driver, 4min));

    SECTION("muted") {
        driver.key(SDLK_m);
        CHECK(fades_and_closes_after(driver, 0ms));
        driver.key(SDLK_m);
    }
    SECTION("at no volume") {
        driver.settings().volume_percent = 0;
        CHECK(fades_and_closes_after(driver, 0ms));
        driver.settings().volume_percent = 10;
    }
    SECTION("without the focus") {
        driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        CHECK(audio.next_update() == driver.now() + 15s);
        CHECK(holds_device_after(driver, 14s));
        CHECK(fades_and_closes_after(driver, 1s));
        CHECK(audio.next_update() == ui::kNever);
        driver.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    SECTION("left alone") {
        CHECK(fades_and_closes_after(driver, 1min));
        driver.point(cell("b2"));
    }
    SECTION("woken by a click, which is heard") {
        CHECK(fades_and_closes_after(driver, 1min));
        driver.click(cell("b2"));
        CHECK(audio.holds_device());
    }
    CHECK(holds_device_after(driver, 0ms));
}

TEST_CASE("Sound returns after its device is lost, and when one comes") {
    use_audio_driver("dummy");
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.app().open_audio(driver.now());
    const auto remove_device = [&](Uint32 id) {
        driver.send({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = id}});
    };

    use_audio_driver("no such driver");
    constexpr Uint32 kNotOurs = 0;
    remove_device(kNotOurs);
    REQUIRE(holds_device_after(driver, 10s));
    remove_device(2);
    REQUIRE_FALSE(holds_device_after(driver, 0ms));
    CHECK(driver.last_message() == "No sound device");

    use_audio_driver("dummy");
    REQUIRE_FALSE(holds_device_after(driver, 0ms));
    SECTION("SDL reports the device") {
        driver.send({.adevice = {.type = SDL_AUDIODEVICEADDED}});
        CHECK(holds_device_after(driver, 0ms));
    }
    SECTION("a sound server starts, which SDL does not report") {
        CHECK(holds_device_after(driver, driver.context().audio.next_update() - driver.now()));
    }
}

}  // namespace fruitdrop::test
