#include <cstring>
#include <iterator>

#include "games/fruitdrop/view/fruit_board.hpp"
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
    CHECK(peak(record([](Driver& driver) {
              driver.key(SDLK_m);
              click_a_group(driver);
          })) == 0);
}

TEST_CASE("A flurry of moves does not clip") {
    const int loudest = peak(record([](Driver& driver) {
        for (int i = 0; i < 12; ++i) click_a_group(driver);
    }));
    CHECK(loudest > 0);
    CHECK(loudest < 32767);
}

TEST_CASE("Every sound is soft, and starts and ends without a click") {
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

}  // namespace fruitdrop::test
