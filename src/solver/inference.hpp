// Runs the network. See simd/simd.hpp for the unnamed namespace.
#pragma once

#include <bit>

#include "solver/bits.hpp"
#include "solver/network.hpp"

namespace fruitdrop::solver {
namespace {

using Shorts = Simd::Shorts;
using Ints = Simd::Ints;
inline constexpr int kShortsLanes = sizeof(Shorts) / sizeof(std::int16_t);
/// A number for each channel takes this many vectors.
inline constexpr int kParts = kChannels / kShortsLanes;
/// Columns that go through a layer together share each load of a weight. Their sums fill eight registers.
inline constexpr int kColumnsAtOnce = 4 / kParts;

inline Shorts shorts_at(const std::int16_t* numbers) {
    Shorts shorts;
    std::memcpy(&shorts, numbers, sizeof shorts);
    return shorts;
}

/// Returns a vector that repeats the two numbers.
inline Shorts pair_at(const std::int16_t* numbers) {
    int pair = 0;
    std::memcpy(&pair, numbers, sizeof pair);
    return reinterpret_cast<Shorts>(Ints{} + pair);
}

inline Shorts within(Shorts values, std::int16_t least, std::int16_t most) {
    const Shorts floor = Shorts{} + least;
    const Shorts ceiling = Shorts{} + most;
    const Shorts raised = values < floor ? floor : values;
    return raised > ceiling ? ceiling : raised;
}

/// Holds a number for each channel.
struct Values {
    Shorts parts[kParts];

    void add(const Values& other) {
#pragma GCC unroll 4
        for (int i = 0; i < kParts; ++i) parts[i] += other.parts[i];
    }
    void add(const std::int16_t* vector) {
#pragma GCC unroll 4
        for (std::ptrdiff_t i = 0; i < kParts; ++i) parts[i] += shorts_at(vector + i * kShortsLanes);
    }
    [[nodiscard]] Values activated() const {
        Values values;
#pragma GCC unroll 4
        for (int i = 0; i < kParts; ++i) values.parts[i] = within(parts[i], 0, kMostValue);
        return values;
    }
};

/// Adds a layer's answers to `outputs`, for `Columns` neighbouring columns.
template <int Inputs, unsigned Divisor, int Columns>
void add_layer(const std::int16_t* weights, const Values* inputs, Values* outputs) {
    constexpr int kShift = std::countr_zero(Divisor);
    constexpr std::int16_t kMostAnswer = 1 << 13;
    const auto* numbers = reinterpret_cast<const std::int16_t*>(inputs);
    Ints sums[static_cast<std::size_t>(Columns)][2 * kParts] = {};
#pragma GCC unroll 2
    for (int input = 0; input < Inputs; input += 2) {
#pragma GCC unroll 8
        for (int i = 0; i < 2 * kParts * Columns; ++i) {
            const int column = i % Columns;
            const int half = i / Columns;
            sums[column][half] = Simd::add_products(
                sums[column][half], shorts_at(&weights[input * kChannels + half * kShortsLanes]),
                pair_at(&numbers[column * kChannels + input]));
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < kParts * Columns; ++i) {
        const Ints* halves = &sums[i / kParts][std::ptrdiff_t{2} * (i % kParts)];
        outputs[i / kParts].parts[i % kParts] +=
            within(Simd::shortened(halves[0] >> kShift, halves[1] >> kShift), -kMostAnswer, kMostAnswer);
    }
}

[[gnu::flatten, gnu::noinline]] inline Forecast foresee(const Network& network, const Patterns& patterns) {
    const auto adder = [&](Values& values) {
        return [&](int vector) { values.add(network.vectors[vector]); };
    };
    const auto layer = [&](int first) {
        return reinterpret_cast<const std::int16_t*>(network.vectors + first);
    };
    const int columns = patterns.columns;
    Values board{};
    pick_for_board(patterns, false, adder(board));

    // `fruit` and `first` have an empty column on each side. All three have room for the columns that
    // go through a layer with the last one.
    Values fruit[kNetworkSide + 2] = {};
    Values first[kNetworkSide + 2] = {};
    Values second[kNetworkSide] = {};
    for (int x = 0; x < columns; ++x) {
        Values sum{};
        for (int y = 0; y < patterns.heights[x]; ++y) {
            Values cell{};
            pick_for_cell(patterns, x, y, adder(cell));
            sum.add(cell.activated());
        }
        fruit[x + 1] = sum;
        first[x + 1] = board;
        pick_for_column(patterns, x, adder(first[x + 1]));
    }
    for (int x = 0; x < columns; x += kColumnsAtOnce)
        add_layer<3 * kChannels, kSumDivisor * kWeightOne, kColumnsAtOnce>(layer(kFirstLayer), &fruit[x],
                                                                           &first[x + 1]);
    for (int x = 0; x < columns; ++x) {
        second[x] = first[x + 1] = first[x + 1].activated();
        second[x].add(network.vectors[kSecondBias]);
    }
    first[columns + 1] = Values{};
    for (int x = 0; x < columns; x += kColumnsAtOnce)
        add_layer<3 * kChannels, kWeightOne, kColumnsAtOnce>(layer(kSecondLayer), &first[x], &second[x]);

    Values whole{};
    for (int x = 0; x < columns; ++x) whole.add(second[x].activated());
    Values last{};
    pick_for_board(patterns, true, adder(last));
    add_layer<kChannels, kSumDivisor * kWeightOne, 1>(layer(kLastLayer), &whole, &last);
    last = last.activated();

    std::int16_t numbers[kChannels];
    std::memcpy(numbers, &last, sizeof numbers);
    Forecast forecast{};
    for (std::size_t outlook = 0; outlook < kOutlookCount; ++outlook) {
        int sum = 0;
        for (int i = 0; i < kChannels; ++i) sum += numbers[i] * network.vectors[kOutlookPart + outlook][i];
        forecast[outlook] = sum / (kValueOne * kWeightOne / kForecastUnit);
    }
    return forecast;
}

}  // namespace
}  // namespace fruitdrop::solver
