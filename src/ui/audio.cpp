#include "ui/audio.hpp"

#include <algorithm>

namespace fruitdrop::ui {

void Audio::start(const std::filesystem::path& folder, Time now) {
    folder_ = folder;
    last_used_ = now;
    if (sounds_.empty() && std::filesystem::exists(folder_ / "sounds"))
        sounds_ = load_sounds(folder_ / "sounds");
    has_music_ = std::filesystem::exists(folder_ / "music");
}

void Audio::handle(const SDL_Event& event, Time now) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_CONTROLLERBUTTONDOWN: last_used_ = now; break;
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED &&
                event.window.event != SDL_WINDOWEVENT_FOCUS_LOST)
                break;
            has_focus_ = event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
            if (has_focus_ || is_wanted_) last_used_ = now;
            if (has_focus_) try_again_at_once();
            break;
        case SDL_AUDIODEVICEADDED:
            if (event.adevice.iscapture == 0 && is_missing_) try_again_at_once();
            break;
        case SDL_AUDIODEVICEREMOVED:
            // SDL gives 0 for a device that is not open.
            if (event.adevice.iscapture == 0 && event.adevice.which != 0) speaker_.reset();
            break;
        default: break;
    }
}

void Audio::update(bool is_muted, Time now) {
    constexpr Time kFadeOut{static_cast<int>(1000 * Music::kStopSeconds) + 100};
    is_wanted_ = !sounds_.empty() && !is_muted && now < rests_at();
    closes_at_ = is_wanted_ ? kNever : std::min(closes_at_, now + kFadeOut);
    if (!is_wanted_ && (!speaker_ || now >= closes_at_)) close();
    if (is_wanted_ && !speaker_ && now >= next_attempt_) open(now);
    if (!speaker_) return;
    const bool is_heard = is_wanted_ && has_focus_;
    speaker_->mixer().follow({cue_.tune, cue_.has_layer, is_heard && has_music_ ? cue_.volume : 0});
    if (!is_heard) speaker_->mixer().hush();
}

Time Audio::next_update() const {
    if (!is_wanted_) return speaker_ ? closes_at_ : kNever;
    return speaker_ ? rests_at() : std::min(rests_at(), next_attempt_);
}

void Audio::play(const std::string& name, float volume, Time now) {
    if (!has_focus_) return;
    last_used_ = now;
    // A click that wakes the game is heard too. Looking for a device that is missing would only hold it up.
    if (!is_missing_) update(false, now);
    if (speaker_) speaker_->mixer().play(name, volume);
}

void Audio::open(Time now) {
    // SDL chooses its driver as it starts, so only a fresh start finds a sound server that came late.
    stop_driver();
    if (!subsystem_) subsystem_.emplace(SDL_INIT_AUDIO);
    is_missing_ = !subsystem_->is_running() || !speaker_.emplace(sounds_, folder_ / "music").is_open();
    // SDL announces each device that it finds as it starts, which is no reason to try yet again.
    SDL_FlushEvent(SDL_AUDIODEVICEADDED);
    if (is_missing_) speaker_.reset();
    pause_ = is_missing_ ? std::min(2 * pause_, kLongestPause) : kFirstPause;
    next_attempt_ = now + pause_;
}

void Audio::close() {
    speaker_.reset();
    stop_driver();
    try_again_at_once();
}

// The PulseAudio driver is left running. It holds no device and connects afresh for each one, and SDL 2.26
// crashes if it starts that driver while the server has no device.
void Audio::stop_driver() {
    const char* driver = SDL_GetCurrentAudioDriver();
    if (driver == nullptr || std::string_view(driver) != "pulseaudio") subsystem_.reset();
}

void Audio::try_again_at_once() {
    next_attempt_ = Time(0);
    pause_ = kFirstPause;
}

Time Audio::rests_at() const {
    constexpr Time kHeldWithFocus = std::chrono::minutes(5);
    constexpr Time kHeldWithoutFocus = std::chrono::seconds(15);
    return last_used_ + (has_focus_ ? kHeldWithFocus : kHeldWithoutFocus);
}

}  // namespace fruitdrop::ui
