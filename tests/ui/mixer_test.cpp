#include "ui/mixer.hpp"

#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

/// Returns the left side of the mixer's next 80 ms.
std::vector<float> mixed_by(ui::Mixer& mixer) {
    std::vector<float> both(60 * ui::SoundBlock{}.size());
    mixer.fill(both);
    std::vector<float> left;
    for (std::size_t i = 0; i < both.size(); i += ui::kSoundChannels) left.push_back(both[i]);
    return left;
}

float largest_jump(std::span<const float> samples) {
    float most = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        most = std::max(most, std::abs(samples[i] - samples[i - 1]));
    return most;
}

/// Returns a take that swells evenly to half of full scale, and stays there.
ui::Take steady_take() {
    ui::Take take(ui::kSampleRate, 16384);
    for (std::size_t i = 0; i < 1024; ++i) take[i] = static_cast<std::int16_t>(16 * i);
    return take;
}

}  // namespace

TEST_CASE("Every sound is soft, and starts and ends without a click") {
    REQUIRE_FALSE(game_sounds().empty());
    for (const auto& sound : game_sounds()) {
        CAPTURE(sound.first);
        for (const ui::Take& take : sound.second) {
            CHECK(std::ranges::max(take) < 16384);
            CHECK(take.front() == 0);
            CHECK(take.back() == 0);
        }
    }
}

TEST_CASE("A damaged sound is refused by name") {
    const TempFolder folder;
    folder.write("pop.wav", "RIFF");
    CHECK_THROWS_WITH(ui::load_sounds(folder.path()), Catch::Contains("pop.wav"));
}

TEST_CASE("A sound's takes are played in turn, and copies that start together are played once") {
    const ui::Sounds sounds{{"tick", {{8192}, {16384}}}};
    ui::Mixer mixer(sounds, {});
    for (const float expected : {0.125F, 0.25F, 0.125F}) {
        mixer.play("tick", 0.5F);
        mixer.play("tick", 0.5F);
        CHECK(peak_of(mixed_by(mixer)) == expected);
    }
}

TEST_CASE("Sounds that add up past full scale are turned down smoothly, and the volume then returns") {
    const ui::Sounds sounds{{"a", {steady_take()}}, {"b", {steady_take()}}, {"c", {steady_take()}}};
    ui::Mixer mixer(sounds, {});
    for (const auto& sound : sounds) mixer.play(sound.first, 1);
    const std::vector<float> loud = mixed_by(mixer);
    CHECK(peak_of(loud) == Approx(ui::Limiter::kCeiling));
    CHECK(largest_jump(loud) < 0.002F);

    mixer.hush();
    for (int i = 0; i < 5; ++i) mixed_by(mixer);
    mixer.play("a", 1);
    CHECK(peak_of(mixed_by(mixer)) == 0.5F);
}

TEST_CASE("A sound that is hushed fades out") {
    const ui::Sounds sounds{{"a", {steady_take()}}};
    ui::Mixer mixer(sounds, {});
    mixer.play("a", 1);
    mixed_by(mixer);
    mixer.hush();
    const std::vector<float> fading = mixed_by(mixer);
    CHECK(fading.front() == 0.5F);
    CHECK(fading.back() == 0);
    CHECK(largest_jump(fading) < 0.001F);
}

}  // namespace fruitdrop::test
