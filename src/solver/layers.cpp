#include "solver/layers.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "solver/problem.hpp"

namespace fruitdrop::solver {
namespace {

/// Most moves lead to one of the next few layers, so this many are always given room.
constexpr std::size_t kNearLayers = 28;
constexpr std::size_t kLayersInUse = 90;
constexpr std::size_t kSeenForEachNode = 8;
constexpr std::size_t kBookkeepingBytes = 32;

/// A layer fills past its width before it is cut back, so that cutting is rare.
constexpr std::size_t with_slack(std::size_t width) {
    return width + width / 2 + 2;
}

constexpr std::size_t node_bytes(std::size_t node_words) {
    return node_words * sizeof(Word) + kBookkeepingBytes;
}

}  // namespace

std::size_t Layers::most_width(std::size_t bytes, std::size_t node_words, int fruit_count) {
    const std::size_t layers = std::min(kLayersInUse, static_cast<std::size_t>(fruit_count) + 1);
    return std::max<std::size_t>(
        1, bytes / (layers * node_bytes(node_words) * 3 / 2 + 2 * kSeenForEachNode * sizeof(Seen)));
}

Layers::Layers(int fruit_count, std::size_t node_words, std::size_t most_width, std::size_t bytes)
    : node_words_(node_words),
      most_nodes_(with_slack(most_width)),
      widths_{most_width, most_width},
      current_(static_cast<std::size_t>(layer_of(fruit_count + 1, false))),
      layers_(current_ + 1),
      thresholds_(current_, std::numeric_limits<Rating>::min()),
      seen_(std::bit_ceil(kSeenForEachNode * most_width + 64)),
      layers_affordable_(std::max(kLayersInUse, bytes / (most_nodes_ * node_bytes(node_words)))) {}

void Layers::add(std::span<const Word> nodes, std::uint32_t parent) {
    // The table is larger than the cache, so all the slots that will be needed are prefetched together.
    for (std::size_t at = 0; at < nodes.size(); at += node_words_)
        __builtin_prefetch(&seen(node_at(&nodes[at]).hash));
    for (std::size_t at = 0; at < nodes.size(); at += node_words_) add_one(&nodes[at], parent);
}

void Layers::add_one(const Word* words, std::uint32_t parent) {
    Node node = node_at(words);
    Seen& before = seen(node.hash);
    if (before.hash == node.hash && before.points >= node.points) return;
    if (!find_room(node.layer)) {
        dropped_ = true;
        return;
    }
    before = {node.hash, node.points};
    node.parent = parent;

    Layer& layer = layers_[node.layer];
    if (layer.free_slots.empty()) {
        layer.free_slots.push_back(static_cast<std::uint32_t>(layer.entries.size()));
        layer.nodes.resize(std::max(layer.nodes.size(), (layer.entries.size() + 1) * node_words_));
    }
    const std::uint32_t slot = layer.free_slots.back();
    layer.free_slots.pop_back();
    Word* place = &layer.nodes[slot * node_words_];
    std::copy_n(words, node_words_, place);
    put_node(node, place);
    layer.entries.push_back({node.rating, node.hash, slot, entered_++});
    if (layer.entries.size() >= with_slack(width_of(node.layer))) narrow(node.layer);
}

bool Layers::find_room(std::size_t index) {
    Layer& layer = layers_[index];
    if (layer.nodes.capacity() > 0) return true;
    const std::size_t held_back = current_ - index < kNearLayers ? 0 : kNearLayers;
    if (layers_affordable_ <= held_back) return false;
    --layers_affordable_;
    if (spare_.empty()) {
        layer.nodes.reserve(most_nodes_ * node_words_);
    } else {
        layer = std::move(spare_.back());
        spare_.pop_back();
    }
    return true;
}

void Layers::narrow(std::size_t index) {
    Layer& layer = layers_[index];
    const std::size_t width = width_of(index);
    if (layer.entries.size() <= width) return;
    const auto last_kept = layer.entries.begin() + static_cast<std::ptrdiff_t>(width) - 1;
    std::nth_element(layer.entries.begin(), last_kept, layer.entries.end(), kBetter);
    thresholds_[index] = last_kept->rating;
    for (auto entry = last_kept + 1; entry != layer.entries.end(); ++entry)
        layer.free_slots.push_back(entry->slot);
    layer.entries.resize(width);
    dropped_ = true;
}

void Layers::release(std::size_t index) {
    if (layers_[index].nodes.capacity() == 0) return;
    Layer& spare = spare_.emplace_back(std::exchange(layers_[index], {}));
    spare.entries.clear();
    spare.free_slots.clear();
    ++layers_affordable_;
}

std::vector<Word*>& Layers::take(int index) {
    release(std::exchange(current_, static_cast<std::size_t>(index)));
    Layer& layer = layers_[current_];
    const auto words_of = [&](const Entry& entry) { return &layer.nodes[entry.slot * node_words_]; };
    std::erase_if(layer.entries, [&](const Entry& entry) {
        const Seen& best = seen(entry.hash);
        return best.hash == entry.hash && best.points > node_at(words_of(entry)).points;
    });
    narrow(current_);
    std::sort(layer.entries.begin(), layer.entries.end(), kBetter);
    taken_.resize(layer.entries.size());
    std::ranges::transform(layer.entries, taken_.begin(), words_of);
    return taken_;
}

}  // namespace fruitdrop::solver
