// Runs the network. See bits.hpp for the unnamed namespace.
#pragma once

#include <bit>

#include "solver/bits.hpp"
#include "solver/network.hpp"

namespace fruitdrop::solver {
namespace {

using Shorts = std::int16_t __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
/// Sums are unsigned, so that no board can make one overflow in a way that processors disagree on.
using Sums = std::uint32_t __attribute__((vector_size(32)));

inline Shorts shorts_at(const std::int16_t* numbers) {
    Shorts shorts;
    std::memcpy(&shorts, numbers, sizeof shorts);
    return shorts;
}

#ifdef __AVX2__
inline Shorts within(Shorts values, std::int16_t least, std::int16_t most) {
    const __m256i raised = _mm256_max_epi16(reinterpret_cast<__m256i>(values), _mm256_set1_epi16(least));
    return reinterpret_cast<Shorts>(_mm256_min_epi16(raised, _mm256_set1_epi16(most)));
}

/// Multiplies each pair of weights by the two inputs, and adds the two products.
inline Sums times_pair(const std::int16_t* weights, const std::int16_t* inputs) {
    int pair = 0;
    std::memcpy(&pair, inputs, sizeof pair);
    return reinterpret_cast<Sums>(
        _mm256_madd_epi16(reinterpret_cast<__m256i>(shorts_at(weights)), _mm256_set1_epi32(pair)));
}

/// Narrows the numbers to 16 bits. One that does not fit becomes the nearest that does.
inline Shorts shortened(Ints low, Ints high) {
    const __m256i mixed = _mm256_packs_epi32(reinterpret_cast<__m256i>(low), reinterpret_cast<__m256i>(high));
    return reinterpret_cast<Shorts>(_mm256_permute4x64_epi64(mixed, 0b11'01'10'00));
}
#else
// GCC compares a vector wider than a register one lane at a time, so the signs choose instead.
inline Shorts within(Shorts values, std::int16_t least, std::int16_t most) {
    const Shorts under = ((values >> 1) - static_cast<std::int16_t>(least / 2)) >> 15;
    const Shorts excess = ((values & ~under) | (least & under)) - most;
    return (excess & (excess >> 15)) + most;
}

inline Sums times_pair(const std::int16_t* weights, const std::int16_t* inputs) {
    // Compilers turn this loop into the processor's own widening products.
    int sums[8];
    for (std::size_t i = 0; i < 8; ++i) sums[i] = weights[2 * i] * inputs[0] + weights[2 * i + 1] * inputs[1];
    Sums vector;
    std::memcpy(&vector, sums, sizeof vector);
    return vector;
}

inline Shorts shortened(Ints low, Ints high) {
    Shorts shorts{};
    for (int i = 0; i < 16; ++i) {
        const int number = i < 8 ? low[i] : high[i - 8];
        shorts[i] = static_cast<std::int16_t>(number < INT16_MIN ? INT16_MIN
                                                                 : (number > INT16_MAX ? INT16_MAX : number));
    }
    return shorts;
}
#endif

/// Holds a number for each channel.
struct Values {
    static_assert(kChannels * sizeof(std::int16_t) == 2 * sizeof(Shorts));
    Shorts low;
    Shorts high;

    void add(const Values& other) { *this = {low + other.low, high + other.high}; }
    void add(const std::int16_t* vector) { add({shorts_at(vector), shorts_at(vector + kChannels / 2)}); }
    [[nodiscard]] Values activated() const {
        return {within(low, 0, kMostValue), within(high, 0, kMostValue)};
    }
};

/// Adds a layer's answers to `outputs`, for two neighbouring columns at once, which then share each load of a
/// weight.
template <int Inputs, unsigned Divisor, int Columns>
void add_layer(const std::int16_t* weights, const Values* inputs, Values* outputs) {
    constexpr int kShift = std::countr_zero(Divisor);
    constexpr std::int16_t kMostAnswer = 1 << 13;
    std::int16_t numbers[static_cast<std::size_t>(Inputs + (Columns - 1) * kChannels)];
    std::memcpy(numbers, inputs, sizeof numbers);
    Sums sums[static_cast<std::size_t>(Columns)][4] = {};
#pragma GCC unroll 2
    for (int input = 0; input < Inputs; input += 2) {
#pragma GCC unroll 8
        for (int i = 0; i < 4 * Columns; ++i) {
            const int column = i % Columns;
            const int part = i / Columns;
            sums[column][part] += times_pair(&weights[input * kChannels + part * kChannels / 2],
                                             &numbers[column * kChannels + input]);
        }
    }
    const auto answer = [](Sums low, Sums high) {
        return within(
            shortened(reinterpret_cast<Ints>(low) >> kShift, reinterpret_cast<Ints>(high) >> kShift),
            -kMostAnswer, kMostAnswer);
    };
#pragma GCC unroll 2
    for (int column = 0; column < Columns; ++column)
        outputs[column].add(
            {answer(sums[column][0], sums[column][1]), answer(sums[column][2], sums[column][3])});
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

    // `fruit` and `first` have an empty column on each side. All three have room to end on an even column.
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
    for (int x = 0; x < columns; x += 2)
        add_layer<3 * kChannels, kSumDivisor * kWeightOne, 2>(layer(kFirstLayer), &fruit[x], &first[x + 1]);
    for (int x = 0; x < columns; ++x) {
        second[x] = first[x + 1] = first[x + 1].activated();
        second[x].add(network.vectors[kSecondBias]);
    }
    first[columns + 1] = Values{};
    for (int x = 0; x < columns; x += 2)
        add_layer<3 * kChannels, kWeightOne, 2>(layer(kSecondLayer), &first[x], &second[x]);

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
