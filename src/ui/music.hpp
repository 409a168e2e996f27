// Plays the tune that is asked for, and fades from one tune to the next.
#pragma once

#include <future>
#include <memory>

#include "ui/ogg_loop.hpp"

namespace fruitdrop::ui {

/// What the music should be doing. Any change is made gradually.
struct Cue {
    /// The tune is the file NAME.ogg, and its layer is NAME-layer.ogg, which has the same length.
    std::string tune{};
    bool has_layer = false;
    /// The volume is from 0 to 1. At 0 the tune waits where it is.
    float volume = 0;
};

class Music {
public:
    /// The volume takes this long to fall from 1 to 0.
    static constexpr float kStopSeconds = 0.5F;
    static constexpr float kCrossfadeSeconds = 2;

    explicit Music(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Never waits for the disk: the last tune plays on while another thread reads the next.
    SoundBlock next(const Cue& cue);
    [[nodiscard]] bool is_playing(const std::string& tune) const {
        return current_ && current_->name == tune;
    }

private:
    struct Tune {
        Tune(const std::filesystem::path& folder, const std::string& its_name);
        void add_to(SoundBlock& block, bool is_wanted, bool has_layer);

        std::string name;
        OggLoop base;
        OggLoop layer;
        Fader fader{kCrossfadeSeconds};
        Fader layer_fader{kCrossfadeSeconds};
    };

    void turn_to(const std::string& name);

    std::filesystem::path folder_;
    std::unique_ptr<Tune> current_;
    /// The tune before is kept, so that it goes on from where it was after a visit to another screen.
    std::unique_ptr<Tune> previous_;
    std::future<std::unique_ptr<Tune>> loading_;
    Fader volume_{kStopSeconds};
};

}  // namespace fruitdrop::ui
