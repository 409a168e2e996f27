// Teaches the solver's network by letting it play random boards: each round, every thread plays a few games
// and works out the gradient on a batch of recent positions, and the weights take a step by Adam.
#include <fmt/format.h>

#include <future>
#include <iostream>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "tools/network_gradient.hpp"

namespace fruitdrop::solver {
namespace {

/// A pupil plays one thread's games and works out its share of the gradient.
class Pupil {
public:
    explicit Pupil(std::uint64_t seed) : random_(seed) {}

    void study(const Network& network, const Parameters& weights) {
        constexpr std::size_t kBatch = 1024;
        constexpr std::size_t kNewInABatch = 768;
        constexpr std::size_t kFewestRemembered = 20'000;
        constexpr std::size_t kMostRemembered = 100'000;
        std::vector<Lesson> fresh;
        while (fresh.size() < kNewInABatch || lessons_.size() + fresh.size() < kFewestRemembered) {
            const DealOptions options = practice_deal(random_);
            points += SelfPlay(network, options, random_).play(fresh);
            ++games;
        }
        for (const Lesson& lesson : fresh)
            (lessons_.size() < kMostRemembered ? lessons_.emplace_back() : any_lesson()) = lesson;
        slopes = {};
        Gradient gradient(weights, slopes);
        for (std::size_t done = 0; done < kBatch; ++done) gradient.learn(any_lesson());
    }

    Parameters slopes;
    std::int64_t points = 0;
    int games = 0;

private:
    Lesson& any_lesson() { return lessons_[random_.next() % lessons_.size()]; }

    Random random_;
    std::vector<Lesson> lessons_;
};

/// Steps the weights by Adam (Kingma and Ba, 2015), with a slight pull toward zero.
class Adam {
public:
    void step(Parameters& weights, const Parameters& slopes, float rate) {
        constexpr float kMostWeight = 3.9F;
        constexpr float kWarmUp = 200;
        ++steps_;
        rate *= std::min(1.0F, steps_ / kWarmUp) * std::sqrt(1 - std::pow(0.999F, steps_));
        for (int vector = 0; vector < kNetworkVectors; ++vector) {
            // A layer's weight takes part in every forecast, and a table's in few.
            const float stride = vector < kFirstLayer ? rate : 0.3F * rate;
            for (std::size_t i = 0; i < kChannels; ++i) {
                const float slope = slopes[vector][i];
                const float mean = mean_[vector][i] += 0.1F * (slope - mean_[vector][i]);
                const float square = square_[vector][i] += 0.001F * (slope * slope - square_[vector][i]);
                float& weight = weights[vector][i];
                weight = std::clamp(weight * (1 - 0.01F * rate) - stride * mean / (std::sqrt(square) + 0.02F),
                                    -kMostWeight, kMostWeight);
            }
        }
    }

private:
    Parameters mean_;
    Parameters square_;
    float steps_ = 0;
};

/// Each bit of a fruit's pattern starts with a vector of its own, so that like patterns start alike.
Parameters random_weights() {
    Random random(1);
    const auto noise = [&](float most) {
        Vector vector{};
        for (float& weight : vector) weight = most * static_cast<float>(random.between(-1000, 1000)) / 1000;
        return vector;
    };
    Parameters weights;
    for (int table = kCellPart; table < kColumnPart; table += kTableSize) {
        for (int bit = 1; bit < kTableSize; bit *= 2) {
            const Vector vector = noise(0.04F);
            for (int pattern = 0; pattern < kTableSize; ++pattern)
                weights[table + pattern].add(vector, (pattern & bit) != 0 ? 1 : -1);
        }
    }
    for (int vector = kBoardPart; vector < kFirstLayer; ++vector) weights[vector].fill(0.04F);
    for (int vector = kFirstLayer; vector < kNetworkVectors; ++vector) weights[vector] = noise(0.15F);
    return weights;
}

void write_network(const Network& network, const std::string& path) {
    write_file(path, {reinterpret_cast<const char*>(network.vectors), sizeof network.vectors});
}

void train(Parameters weights, const std::string& path, int steps, float first_rate) {
    std::vector<Pupil> pupils;
    // The seed comes from the weights, so that training that is resumed plays new games.
    Random seeds(std::bit_cast<std::uint32_t>(weights[kOutlookPart].dot(weights[kSecondBias])));
    while (pupils.size() < std::max(1U, std::thread::hardware_concurrency()))
        pupils.emplace_back(seeds.next());
    const auto network = std::make_unique<Network>();
    round_into(*network, weights);
    Adam adam;
    for (int step = 1; step <= steps; ++step) {
        std::vector<std::future<void>> studies;
        studies.reserve(pupils.size());
        for (Pupil& pupil : pupils)
            studies.push_back(std::async(std::launch::async, [&] { pupil.study(*network, weights); }));
        for (std::future<void>& study : studies) study.get();

        Pupil& first = pupils.front();
        for (const Pupil& other : std::span(pupils).subspan(1)) {
            for (int vector = 0; vector < kNetworkVectors; ++vector)
                first.slopes[vector].add(other.slopes[vector]);
        }
        adam.step(weights, first.slopes,
                  first_rate * static_cast<float>(steps + 1 - step) / static_cast<float>(steps));
        round_into(*network, weights);
        if (step % std::max(1, steps / 10) != 0 && step != steps) continue;
        std::cout << fmt::format("step {}: mean score {}\n", step,
                                 std::exchange(first.points, 0) / std::exchange(first.games, 0))
                  << std::flush;
        write_network(*network, path);
    }
}

}  // namespace
}  // namespace fruitdrop::solver

int main(int argc, char** argv) try {
    using namespace fruitdrop;
    const std::span words(argv, static_cast<std::size_t>(argc));
    const bool afresh = words.size() == 5 && std::string_view(words[4]) == "afresh";
    if (words.size() != 4 && !afresh)
        throw std::invalid_argument("usage: train_network assets/solver/network.bin STEPS RATE [afresh]");
    solver::train(afresh ? solver::random_weights() : solver::in_fractions(solver::learned_network()),
                  words[1], to_number<int>(words[2]).value(), std::stof(words[3]));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
