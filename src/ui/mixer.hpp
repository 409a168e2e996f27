// Adds up the sounds and the music. The window's thread gives the orders, and the device's thread takes the
// samples. Neither holds the other up for longer than it takes to hand over an order.
#pragma once

#include <mutex>
#include <span>

#include "ui/limiter.hpp"
#include "ui/music.hpp"
#include "ui/sounds.hpp"

namespace fruitdrop::ui {

class Mixer {
public:
    /// `sounds` must outlive the mixer.
    Mixer(const Sounds& sounds, std::filesystem::path music_folder);

    /// Plays the sound's next take, at a volume from 0 to 1. Throws if there is no such sound.
    void play(const std::string& name, float volume);
    /// Fades out the sounds that are playing.
    void hush();
    void follow(const Cue& cue);

    /// Writes the next samples. `out` must hold a whole number of blocks.
    void fill(std::span<float> out);

private:
    struct Voice {
        const std::vector<Take>* sound = nullptr;
        std::span<const std::int16_t> left_to_play;
        float volume = 0;
        Fader fader;

        void add_to(SoundBlock& block);
    };

    void take_orders();

    const Sounds& sounds_;
    std::map<std::string, std::size_t> times_played_;

    std::mutex orders_mutex_;
    std::vector<Voice> ordered_voices_;
    Cue ordered_cue_;
    bool is_hush_ordered_ = false;

    // Only the device's thread uses the members from here on.
    std::vector<Voice> voices_;
    Cue cue_;
    Music music_;
    Limiter limiter_;
};

}  // namespace fruitdrop::ui
