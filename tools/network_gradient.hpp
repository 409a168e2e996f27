// The network of src/solver/inference.hpp in fractions, run forward and then backward.
#pragma once

#include <span>

#include "tools/self_play.hpp"

namespace fruitdrop::solver {

struct Vector : std::array<float, kChannels> {
    void add(const Vector& other, float times = 1) {
        for (std::size_t i = 0; i < size(); ++i) (*this)[i] += times * other[i];
    }

    [[nodiscard]] float dot(const Vector& other) const {
        float sum = 0;
        for (std::size_t i = 0; i < size(); ++i) sum += (*this)[i] * other[i];
        return sum;
    }

    [[nodiscard]] Vector activated() const {
        Vector values{};
        for (std::size_t i = 0; i < size(); ++i) values[i] = std::min(std::max((*this)[i], 0.0F), kMost);
        return values;
    }

    /// Returns this slope, with 0 wherever the activation cuts `values` off.
    [[nodiscard]] Vector through(const Vector& values) const {
        Vector slope{};
        for (std::size_t i = 0; i < size(); ++i)
            slope[i] = values[i] > 0 && values[i] < kMost ? (*this)[i] : 0;
        return slope;
    }

    static constexpr float kMost = static_cast<float>(kMostValue) / kValueOne;
};

/// Holds a network's weights, or one number for each of them, such as its slope.
struct Parameters {
    std::vector<Vector> vectors = std::vector<Vector>(kNetworkVectors);

    Vector& operator[](int number) { return vectors.begin()[number]; }
    const Vector& operator[](int number) const { return vectors.begin()[number]; }
};

/// Adds to `slopes` how the lesson's error grows with each weight.
class Gradient {
public:
    Gradient(const Parameters& weights, Parameters& slopes) : weights_(weights), slopes_(slopes) {}

    void learn(const Lesson& lesson) {
        forward(lesson.patterns);
        backward(lesson.patterns, slope_of_error(lesson));
    }

    /// Returns the network's forecast, in the forecast's own units.
    Outlooks foresee(const Patterns& patterns) {
        forward(patterns);
        return outlooks_;
    }

private:
    static constexpr float kShare = 1.0F / kSumDivisor;

    void forward(const Patterns& patterns) {
        const auto adder = [&](Vector& sum) { return [&](int vector) { sum.add(weights_[vector]); }; };
        const int columns = patterns.columns;
        fruit_[0] = fruit_[columns + 1] = first_out_[0] = first_out_[columns + 1] = whole_ = last_ = {};
        for (int x = 0; x < columns; ++x) {
            fruit_[x + 1] = {};
            for (int y = 0; y < patterns.heights[x]; ++y) {
                pick_for_cell(patterns, x, y, adder(cells_[x][y] = {}));
                fruit_[x + 1].add(cells_[x][y].activated(), kShare);
            }
        }
        for (int x = 0; x < columns; ++x) {
            first_[x] = answer(kFirstLayer, {&fruit_[x], 3});
            pick_for_board(patterns, false, adder(first_[x]));
            pick_for_column(patterns, x, adder(first_[x]));
            first_out_[x + 1] = first_[x].activated();
        }
        for (int x = 0; x < columns; ++x) {
            second_[x] = answer(kSecondLayer, {&first_out_[x], 3});
            second_[x].add(first_out_[x + 1]);
            second_[x].add(weights_[kSecondBias]);
            whole_.add(second_[x].activated(), kShare);
        }
        last_ = answer(kLastLayer, {&whole_, 1});
        pick_for_board(patterns, true, adder(last_));
        for (int i = 0; float& outlook : outlooks_)
            outlook = last_.activated().dot(weights_[kOutlookPart + i++]);
    }

    /// Returns the slope at the last layer. Underrating costs more, since a search finds the lucky lines.
    Vector slope_of_error(const Lesson& lesson) {
        constexpr float kCostOfUnderrating = 1.6F;
        constexpr float kCostOfOverrating = 0.4F;
        constexpr float kMostError = 3;
        float overrated = 0;
        for (std::size_t i = 0; i < kOutlookCount; ++i)
            overrated += lesson.worth[i] * (outlooks_[i] - lesson.truth[i]);
        Vector slope{};
        for (std::size_t i = lesson.worth[kKeptLoss] < 0 ? kKeptLoss : kOtherPoints; i < kOutlookCount; ++i) {
            const float error = std::clamp(outlooks_[i] - lesson.truth[i], -kMostError, kMostError) *
                                (overrated < 0 ? kCostOfUnderrating : kCostOfOverrating);
            const int vector = kOutlookPart + static_cast<int>(i);
            slopes_[vector].add(last_.activated(), error);
            slope.add(weights_[vector], error);
        }
        return slope.through(last_);
    }

    void backward(const Patterns& patterns, const Vector& at_last) {
        const auto adder = [&](const Vector& slope) {
            return [&](int vector) { slopes_[vector].add(slope); };
        };
        pick_for_board(patterns, true, adder(at_last));
        Vector at_whole{};
        pass_back(kLastLayer, {&whole_, 1}, at_last, &at_whole);

        Vector at_first_out[kNetworkSide + 2] = {};
        for (int x = 0; x < patterns.columns; ++x) {
            Vector at_second{};
            at_second.add(at_whole.through(second_[x]), kShare);
            slopes_[kSecondBias].add(at_second);
            at_first_out[x + 1].add(at_second);
            pass_back(kSecondLayer, {&first_out_[x], 3}, at_second, &at_first_out[x]);
        }
        Vector at_fruit[kNetworkSide + 2] = {};
        for (int x = 0; x < patterns.columns; ++x) {
            const Vector at_first = at_first_out[x + 1].through(first_[x]);
            pick_for_board(patterns, false, adder(at_first));
            pick_for_column(patterns, x, adder(at_first));
            pass_back(kFirstLayer, {&fruit_[x], 3}, at_first, &at_fruit[x]);
        }
        for (int x = 0; x < patterns.columns; ++x) {
            for (int y = 0; y < patterns.heights[x]; ++y) {
                Vector at_cell{};
                at_cell.add(at_fruit[x + 1].through(cells_[x][y]), kShare);
                pick_for_cell(patterns, x, y, adder(at_cell));
            }
        }
    }

    [[nodiscard]] Vector answer(int layer, std::span<const Vector> inputs) const {
        Vector sum{};
        for (const Vector& input : inputs) {
            for (const float value : input) sum.add(weights_[layer++], value);
        }
        return sum;
    }

    /// Adds to the slopes of a layer's weights, and to those at its inputs.
    void pass_back(int layer, std::span<const Vector> inputs, const Vector& at_answer, Vector* at_inputs) {
        for (std::size_t part = 0; part < inputs.size(); ++part) {
            for (std::size_t i = 0; i < kChannels; ++i, ++layer) {
                slopes_[layer].add(at_answer, inputs[part][i]);
                at_inputs[part][i] += weights_[layer].dot(at_answer);
            }
        }
    }

    const Parameters& weights_;
    Parameters& slopes_;
    // These hold each stage's values. Those that feed a layer have an empty column on each side.
    Vector cells_[kNetworkSide][kNetworkSide] = {};
    Vector fruit_[kNetworkSide + 2] = {};
    Vector first_[kNetworkSide] = {};
    Vector first_out_[kNetworkSide + 2] = {};
    Vector second_[kNetworkSide] = {};
    Vector whole_{};
    Vector last_{};
    Outlooks outlooks_{};
};

/// Calls `visit` with each weight as a fraction, the solver's integer for it, and the integer that means 1.
template <typename SomeParameters, typename SomeNetwork, typename Visit>
void pair_weights(SomeParameters& weights, SomeNetwork& network, Visit visit) {
    for (int vector = 0; vector < kNetworkVectors; ++vector) {
        const bool is_value = vector < kFirstLayer || vector == kSecondBias;
        const int second_of_pair = (vector - (vector < kLastLayer ? kFirstLayer : kLastLayer)) % 2;
        for (int i = 0; auto& weight : weights[vector]) {
            const int place = is_value || vector >= kOutlookPart
                                  ? vector * kChannels + i
                                  : (vector - second_of_pair) * kChannels + 2 * i + second_of_pair;
            visit(weight, network.vectors[place / kChannels][place % kChannels],
                  static_cast<float>(is_value ? kValueOne : kWeightOne));
            ++i;
        }
    }
}

inline Parameters in_fractions(const Network& network) {
    Parameters weights;
    pair_weights(weights, network, [](float& weight, std::int16_t whole, float one) {
        weight = static_cast<float>(whole) / one;
    });
    return weights;
}

inline void round_into(Network& network, const Parameters& weights) {
    pair_weights(weights, network, [](float weight, std::int16_t& whole, float one) {
        whole = static_cast<std::int16_t>(std::rint(weight * one));
    });
}

}  // namespace fruitdrop::solver
