// The beam: for each layer, the best positions found so far.
// Only like positions compete, so a large move does not crowd out the small ones that prepare a larger.
#pragma once

#include <span>
#include <vector>

#include "solver/kernel.hpp"

namespace fruitdrop::solver {

class Layers {
public:
    /// Returns the widest beam that fits in `bytes`.
    static std::size_t most_width(std::size_t bytes, std::size_t node_words, int fruit_count);

    /// No layer is ever set wider than `most_width`.
    Layers(int fruit_count, std::size_t node_words, std::size_t most_width, std::size_t bytes);

    /// Gives, for each layer, the rating that a position needs to be worth adding.
    [[nodiscard]] const Rating* thresholds() const { return thresholds_.data(); }
    /// Returns whether a position has been turned away for want of room.
    [[nodiscard]] bool has_dropped() const { return dropped_; }

    void set_width(bool keeping, std::size_t width) { widths_.at(keeping ? 1 : 0) = width; }

    /// Copies each of the nodes, unless its board has been reached with as many points.
    void add(std::span<const Word> nodes, std::uint32_t parent);

    /// Returns a layer's best positions, best first. They last until the next take(), of a lower layer.
    std::vector<Word*>& take(int index);

private:
    struct Seen {
        Word hash = 0;
        int points = kNoScore;
    };
    struct Entry {
        Rating rating;
        Word hash;
        std::uint32_t slot;
        /// A board is entered again when it is reached with more points, so the later entry is the better.
        std::uint32_t serial;
    };
    struct Layer {
        std::vector<Entry> entries;
        std::vector<Word> nodes;
        std::vector<std::uint32_t> free_slots;
    };

    [[nodiscard]] std::size_t width_of(std::size_t index) const {
        return widths_.at(is_keeping(static_cast<int>(index)) ? 1 : 0);
    }
    void add_one(const Word* words, std::uint32_t parent);
    bool find_room(std::size_t index);
    void narrow(std::size_t index);
    void release(std::size_t index);
    Seen& seen(Word hash) { return seen_[hash & (seen_.size() - 1)]; }

    std::size_t node_words_;
    std::size_t most_nodes_;
    std::array<std::size_t, 2> widths_;
    std::size_t current_;
    std::vector<Layer> layers_;
    std::vector<Rating> thresholds_;
    /// When two boards want one slot the older is forgotten, which costs time but never correctness.
    std::vector<Seen> seen_;
    std::vector<Layer> spare_;
    std::size_t layers_affordable_;
    std::vector<Word*> taken_;
    std::uint32_t entered_ = 0;
    bool dropped_ = false;
};

}  // namespace fruitdrop::solver
