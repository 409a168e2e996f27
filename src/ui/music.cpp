#include "ui/music.hpp"

#include <utility>

namespace fruitdrop::ui {

Music::Tune::Tune(const std::filesystem::path& folder, const std::string& its_name)
    : name(its_name), base(folder / (its_name + ".ogg")), layer(folder / (its_name + "-layer.ogg")) {}

void Music::Tune::add_to(SoundBlock& block, bool is_wanted, bool has_layer) {
    if (!is_wanted && fader.is_silent()) return;
    const SoundBlock below = base.next();
    // The layer is decoded even while it is silent, which keeps it in step.
    const SoundBlock above = layer.next();
    for (std::size_t i = 0; i < block.size(); ++i) {
        const float share = fader.toward(is_wanted ? 1 : 0);
        // This curve keeps the two tunes of a crossfade about as loud as one.
        block[i] += share * (2 - share) * (below[i] + layer_fader.toward(has_layer ? 1 : 0) * above[i]);
    }
}

SoundBlock Music::next(const Cue& cue) {
    SoundBlock block{};
    if (cue.volume == 0 && volume_.is_silent()) return block;
    turn_to(cue.tune);
    if (current_) current_->add_to(block, /*is_wanted=*/true, cue.has_layer);
    if (previous_) previous_->add_to(block, /*is_wanted=*/false, /*has_layer=*/false);
    for (float& sample : block) sample *= volume_.toward(cue.volume);
    return block;
}

void Music::turn_to(const std::string& name) {
    if (previous_ && previous_->name == name) std::swap(current_, previous_);
    if (is_playing(name)) return;
    if (!loading_.valid()) {
        loading_ = std::async(std::launch::async,
                              [folder = folder_, name] { return std::make_unique<Tune>(folder, name); });
    }
    // Dropping a tune that can still be heard would click.
    if (previous_ && !previous_->fader.is_silent()) return;
    if (loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    std::unique_ptr<Tune> loaded = loading_.get();
    if (loaded->name == name) previous_ = std::exchange(current_, std::move(loaded));
}

}  // namespace fruitdrop::ui
