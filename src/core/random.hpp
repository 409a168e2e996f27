// The generator is written out because the standard distributions differ between libraries, and seeds must
// not. Every seed and share code depends on these exact steps.
#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace fruitdrop {

/// The algorithm is SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    /// Returns one of many unrelated sequences from the same seed, chosen by `number`.
    static constexpr Random stream(std::uint64_t seed, std::uint64_t number) {
        return Random(Random(seed).next() ^ Random(~number).next());
    }

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// Returns a number from `low` to `high`, both included, each equally likely.
    constexpr int between(int low, int high) {
        assert(low <= high);
        const std::uint64_t count = static_cast<std::uint64_t>(high - low) + 1;
        // The lowest 2^64 mod count values would favour small results.
        const std::uint64_t surplus = (0 - count) % count;
        std::uint64_t bits = next();
        while (bits < surplus) bits = next();
        return low + static_cast<int>(bits % count);
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items.begin()[last], items.begin()[between(0, last)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace fruitdrop
