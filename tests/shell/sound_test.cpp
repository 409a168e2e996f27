#include <cstring>
#include <iterator>

#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using Samples = std::vector<std::int16_t>;

void use_audio_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
}

Samples samples_in(std::string_view bytes) {
    Samples samples(bytes.size() / 2);
    if (!samples.empty()) std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
    return samples;
}

Samples samples_of(const std::string& sound) {
    constexpr std::size_t kWavHeader = 44;
    return samples_in(std::string_view(assets().sounds.at(sound)).substr(kWavHeader));
}

int peak(const Samples& samples) {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

/// What the mixer plays while `play` drives a game.
Samples record(const std::function<void(Driver&)>& play) {
    const TempFolder folder;
    use_audio_driver("disk");
    // On Windows, SDL 2.26 cannot read both a file's name and a delay from the environment.
    const std::filesystem::path earlier = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
    {
        Driver driver(FruitGame(DealOptions{.kinds = 3, .seed = 3}), ui::kSmallestWindow);
        driver.app().open_audio(0ms);
        play(driver);
        while (Mix_Playing(-1) > 0) SDL_Delay(1);
    }
    std::filesystem::current_path(earlier);
    std::ifstream file(folder / "sdlaudio.raw", std::ios::binary);
    return samples_in(std::string(std::istreambuf_iterator<char>(file), {}));
}

void click_a_group(Driver& driver) {
    driver.click(legal_cells(driver.game().board()).front());
    driver.wait(300ms);
}

/// Sign changes in the first tenth of a second.
int pitch_of(const std::string& sound) {
    const Samples samples = samples_of(sound);
    int crossings = 0;
    for (std::size_t i = 1; i < 4410; ++i)
        crossings += (samples.at(i - 1) < 0) != (samples.at(i) < 0) ? 1 : 0;
    return crossings;
}

/// Does what the loop does after `length`, and returns whether a device is then open.
bool holds_device_after(Driver& driver, ui::Time length) {
    driver.wait(length);
    driver.app().update_audio(driver.now());
    return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0;
}

}  // namespace

TEST_CASE("The mixer plays silence at the start, and the group's own pop on a move") {
    const Samples idle = record([](Driver& /*driver*/) {});
    REQUIRE_FALSE(idle.empty());
    CHECK(peak(idle) == 0);

    std::size_t group_size = 0;
    const Samples heard = record([&](Driver& driver) {
        click_a_group(driver);
        group_size = static_cast<std::size_t>(driver.game().largest_group().size);
    });
    CHECK(peak(heard) == peak(samples_of(pop_sound(group_size))));
}

TEST_CASE("Muted, a move makes no sound") {
    const Samples heard = record([](Driver& driver) {
        driver.key(SDLK_m);
        click_a_group(driver);
    });
    REQUIRE_FALSE(heard.empty());
    CHECK(peak(heard) == 0);
}

TEST_CASE("A flurry of moves does not clip") {
    const int loudest = peak(record([](Driver& driver) {
        for (int i = 0; i < 12; ++i) click_a_group(driver);
    }));
    CHECK(loudest > 0);
    CHECK(loudest < 32767);
}

TEST_CASE("Every sound is soft, and starts and ends without a click") {
    REQUIRE_FALSE(assets().sounds.empty());
    for (const auto& sound : assets().sounds) {
        const Samples samples = samples_of(sound.first);
        CAPTURE(sound.first);
        CHECK(peak(samples) < 32767 / 4);
        CHECK(samples.front() == 0);
        CHECK(samples.back() == 0);
    }
}

TEST_CASE("The pop's pitch rises with the group's size") {
    int lower = 0;
    for (const std::size_t size : {2U, 3U, 5U, 9U, 20U, 4096U}) {
        const int pitch = pitch_of(pop_sound(size));
        CHECK(pitch > lower);
        lower = pitch;
    }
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
        CHECK_FALSE(holds_device_after(driver, 0ms));
        driver.key(SDLK_m);
    }
    SECTION("at no volume") {
        driver.settings().volume_percent = 0;
        CHECK_FALSE(holds_device_after(driver, 0ms));
        driver.settings().volume_percent = 10;
    }
    SECTION("without the focus") {
        driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        CHECK(audio.next_update() == driver.now() + 15s);
        CHECK(holds_device_after(driver, 14s));
        CHECK_FALSE(holds_device_after(driver, 1s));
        CHECK(audio.next_update() == ui::kNever);
        driver.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    SECTION("left alone") {
        CHECK_FALSE(holds_device_after(driver, 1min));
        driver.point(cell("b2"));
    }
    SECTION("woken by a click, which is heard") {
        CHECK_FALSE(holds_device_after(driver, 1min));
        driver.click(cell("b2"));
        CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) != 0);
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
