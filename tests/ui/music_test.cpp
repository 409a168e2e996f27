#include "ui/music.hpp"

#include <thread>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr std::size_t kFramesInBlock = ui::SoundBlock{}.size() / ui::kSoundChannels;
constexpr int kBlocksInSecond = ui::kSampleRate / kFramesInBlock;

/// Plays music, and decodes one of its tunes in step with it for comparison.
class Listener {
public:
    Listener(ui::Music& music, const std::string& tune)
        : cue{.tune = tune, .volume = 1},
          music_(music),
          base_(music_folder() / (tune + ".ogg")),
          layer_(music_folder() / (tune + "-layer.ogg")) {
        // Each block moves the fades on, so the reading thread is given time between blocks.
        for (music.next(cue); !music.is_playing(tune); music.next(cue))
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        base_.next();
        layer_.next();
    }

    /// Returns how much of the tune, and how much of its layer, the music holds over the next `seconds`.
    std::pair<double, double> gains_over(double seconds) {
        // Each sum is of the products of two signals: the tune's base, its layer, and what is heard.
        double bb = 0;
        double bl = 0;
        double ll = 0;
        double hb = 0;
        double hl = 0;
        for (int block = 0; block < seconds * kBlocksInSecond; ++block) {
            const ui::SoundBlock heard = music_.next(cue);
            const ui::SoundBlock base = base_.next();
            const ui::SoundBlock layer = layer_.next();
            for (std::size_t i = 0; i < heard.size(); i += 4) {
                bb += base[i] * base[i];
                bl += base[i] * layer[i];
                ll += layer[i] * layer[i];
                hb += heard[i] * base[i];
                hl += heard[i] * layer[i];
            }
        }
        // These are the least-squares weights of the two.
        const double whole = bb * ll - bl * bl;
        return {(hb * ll - hl * bl) / whole, (hl * bb - hb * bl) / whole};
    }
    double gain_over(double seconds) { return gains_over(seconds).first; }

    ui::Cue cue;

private:
    ui::Music& music_;
    ui::OggLoop base_;
    ui::OggLoop layer_;
};

}  // namespace

TEST_CASE("Music starts quietly, and its layer fades in, in step with it") {
    ui::Music music(music_folder());
    Listener listener(music, "orchard");
    CHECK(listener.gain_over(0.2) < 0.1);
    listener.gain_over(ui::Music::kCrossfadeSeconds);
    const auto [tune, layer] = listener.gains_over(0.1);
    CHECK(tune == Approx(1).margin(0.001));
    CHECK(layer == Approx(0).margin(0.001));

    listener.cue.has_layer = true;
    CHECK(listener.gains_over(0.2).second == Approx(0.05).margin(0.05));
    listener.gain_over(ui::Music::kCrossfadeSeconds);
    CHECK(listener.gains_over(0.1).second == Approx(1).margin(0.001));
}

TEST_CASE("At no volume the music fades out") {
    ui::Music music(music_folder());
    Listener listener(music, "orchard");
    listener.gain_over(ui::Music::kCrossfadeSeconds);
    listener.cue.volume = 0;
    CHECK(listener.gain_over(0.05) > 0.85);
    listener.gain_over(ui::Music::kStopSeconds);
    CHECK(listener.gain_over(0.1) == 0);
}

TEST_CASE("One tune fades into the next") {
    ui::Music music(music_folder());
    Listener first(music, "orchard");
    first.gain_over(ui::Music::kCrossfadeSeconds);
    first.cue.tune = "island";
    CHECK(first.gain_over(0.1) > 0.9);
    while (!music.is_playing("island")) first.gain_over(0.1);
    CHECK(first.gain_over(0.2) > 0.8);

    SECTION("and is gone") {
        first.gain_over(ui::Music::kCrossfadeSeconds);
        CHECK(first.gain_over(1) == Approx(0).margin(0.25));
    }
    SECTION("or comes back from where it was") {
        first.cue.tune = "orchard";
        first.gain_over(ui::Music::kCrossfadeSeconds);
        CHECK(first.gain_over(0.1) == Approx(1).margin(0.001));
    }
}

TEST_CASE("A tune repeats with no gap") {
    const std::filesystem::path file = music_folder() / "orchard-layer.ogg";
    ui::OggLoop loop(file);
    const std::size_t length = loop.length();
    std::vector<float> start;
    std::vector<float> again;
    for (std::size_t frame = 0; frame < length + 9600; frame += kFramesInBlock) {
        const ui::SoundBlock block = loop.next();
        for (std::size_t i = 0; i < kFramesInBlock && (frame < 4800 || frame + kFramesInBlock > length);
             ++i) {
            if (frame + i < 4800) start.push_back(block[i * ui::kSoundChannels]);
            if (frame + i >= length) again.push_back(block[i * ui::kSoundChannels]);
        }
    }
    again.resize(start.size());
    CHECK(peak_of(start) > 0);
    CHECK(again == start);
}

TEST_CASE("A tune that is missing, damaged or cut short plays without harm") {
    const TempFolder folder;
    const std::string whole = read_file(music_folder() / "home.ogg");
    CHECK(peak_of(ui::OggLoop(folder / "missing.ogg").next()) == 0);
    CHECK(peak_of(ui::OggLoop(folder.write("damaged.ogg", "OggS and no more")).next()) == 0);

    ui::OggLoop cut_short(folder.write("short.ogg", whole.substr(0, 10'000)));
    for (int block = 0; block < 3 * kBlocksInSecond; ++block) cut_short.next();
    CHECK(peak_of(cut_short.next()) > 0);
}

TEST_CASE("All the music takes at most 8 MB") {
    std::uintmax_t bytes = 0;
    for (const std::filesystem::path& file : files_in(music_folder()))
        bytes += std::filesystem::file_size(file);
    CHECK(bytes > 0);
    CHECK(bytes <= 8'000'000);
}

}  // namespace fruitdrop::test
