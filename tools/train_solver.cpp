// Learns the solver's weights on random boards, by simultaneous perturbation (SPSA): nudge every weight
// at random, play one board with the nudge and one with its opposite, and step toward the better.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <filesystem>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include "base/files.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "core/random.hpp"
#include "fruitdrop/core/deal.hpp"
#include "solver/beam.hpp"

namespace fruitdrop::solver {
namespace {

using Point = std::array<std::array<double, kFeatureCount>, std::tuple_size_v<StageWeights>>;

struct TrainingTarget {
    Aim aim;
    bool large;
    bool with_network;
};

/// The nudge is smaller for features that differ more between the positions of a beam.
double nudge_size(std::size_t feature) {
    switch (feature) {
        case kForeseenKeptLoss:
        case kForeseenPoints:
        case kForeseenLeftovers: return 120;
        case kPoints: return 25;
        case kKeptWorth:
        case kKeptGroupsWorth: return 8;
        case kGroupsWorth:
        case kAfterWorth: return 50;
        case kOtherWorth: return 6;
        case kSingleKinds: return 3000;
        case kBuried:
        case kKeptGrounded:
        case kRoughness:
        case kOthersLow:
        case kOthersNear:
        case kOthersNotFar: return 400;
        default: return 800;
    }
}

/// Neighbouring stages are nudged much alike, which leaves fewer directions to explore.
Point random_nudge(TrainingTarget target, Random& random) {
    const auto sign = [&] { return 2.0 * random.between(0, 1) - 1; };
    Point nudge{};
    for (std::size_t feature = 0; feature < (target.with_network ? kFeatureCount : kForeseenKeptLoss);
         ++feature) {
        // With the network in use, the other features have smaller weights, and so get smaller nudges.
        double direction = sign() / (target.with_network ? 2 : 1);
        for (auto& stage : nudge) {
            stage[feature] = direction * nudge_size(feature);
            if (random.between(0, 3) == 0) direction = -direction;
        }
    }
    return nudge;
}

Point moved(Point point, const Point& nudge, double times) {
    for (std::size_t stage = 0; stage < point.size(); ++stage) {
        for (std::size_t i = 0; i < kFeatureCount; ++i) point[stage][i] += times * nudge[stage][i];
    }
    return point;
}

template <typename To, typename From>
To converted(const From& from) {
    To to{};
    for (std::size_t stage = 0; stage < to.size(); ++stage) {
        for (std::size_t i = 0; i < kFeatureCount; ++i)
            to[stage][i] = static_cast<typename To::value_type::value_type>(from[stage][i]);
    }
    return to;
}

DealOptions practice_board(TrainingTarget target, std::uint64_t seed) {
    constexpr std::array kRules{"samegame", "fruitdrop", "clickomania"};
    DealOptions options{.rules = find_rules(kRules.at(static_cast<std::size_t>(target.aim))).value(),
                        .method = Method::Random,
                        .seed = seed};
    if (target.aim == Aim::Clear) options.size = {12, 12};
    if (target.large) options.size = {17, 17};
    return options;
}

/// Returns a game's reward, scaled so that two games on one board differ by about 1. The narrow beams of
/// training seldom clear a board, so where clearing matters they are judged by how near they came.
double play(TrainingTarget target, const Point& weights, std::int64_t nodes, std::uint64_t seed) {
    const Aim aim = target.aim;
    const DealOptions options = practice_board(target, seed);
    Position position = deal(options);
    const KindCounts counts = position.board.counts();
    const auto commonest =
        static_cast<Kind>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
    const Kind kept = aim == Aim::Clear ? kEmpty : commonest;
    const BeamResult result = search_beam(Problem(position.board, options.rules, false, kept, Path::Fastest),
                                          {.weights = converted<StageWeights>(weights),
                                           .network = target.with_network ? &learned_network() : nullptr,
                                           .allowance = {nodes}});
    if (aim == Aim::Group) return result.score / 200.0;

    for (const Cell move : result.moves) apply(position, options.rules, options.style, move);
    const double shortfall = std::sqrt(position.board.fruit_count());
    return aim == Aim::Clear ? -shortfall / 1.5 : (position.points - kPointsALeftover * shortfall) / 700;
}

void write_weights(const StageWeights& weights, const std::string& path) {
    std::string text =
        "// Written by tools/train_solver.cpp: a line for each stage, a number for each feature.\n{{\n";
    for (const Weights& stage : weights) text += fmt::format("    {{{}}},\n", join(stage, ", "));
    write_file(path, text + "}},\n");
}

void train(TrainingTarget target, const std::string& path, int steps, std::int64_t nodes, double first_rate) {
    auto weights = converted<Point>(target.with_network ? weights_with_network(target.aim)
                                                        : learned_weights(target.aim, !target.large));
    // The seeds are far from any that a test or benchmark uses, and change when training is resumed.
    const std::uint64_t first_seed =
        (std::uint64_t{1} << 60U) + (static_cast<std::uint64_t>(std::abs(weights[0][kLoneOther])) << 24U);
    const int steps_a_report = std::max(1, steps / 10);
    std::mutex mutex;
    std::atomic<int> next = 0;
    int done = 0;
    double rewards = 0;
    const auto work = [&] {
        for (int step = next++; step < steps; step = next++) {
            const std::uint64_t seed = first_seed + static_cast<std::uint64_t>(step);
            Random random(~seed);
            const Point nudge = random_nudge(target, random);
            std::unique_lock lock(mutex);
            const Point centre = weights;
            lock.unlock();
            const double with = play(target, moved(centre, nudge, 1), nodes, seed);
            const double against = play(target, moved(centre, nudge, -1), nodes, seed);
            lock.lock();
            weights = moved(weights, nudge, first_rate * (1 - 0.85 * step / steps) * (with - against));
            rewards += (with + against) / 2;
            if (++done % steps_a_report != 0) continue;
            std::cout << fmt::format("step {}: mean reward {:.3f}\n", done,
                                     std::exchange(rewards, 0) / steps_a_report)
                      << std::flush;
            write_weights(converted<StageWeights>(weights), path);
        }
    };
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) thread = std::jthread(work);
}

}  // namespace
}  // namespace fruitdrop::solver

int main(int argc, char** argv) try {
    using namespace fruitdrop;
    const std::span words(argv, static_cast<std::size_t>(argc));
    if (words.size() != 5)
        throw std::invalid_argument(
            "usage: train_solver src/solver/learned/[large/|with_network/]AIM.inc STEPS NODES RATE");
    const std::array<std::string, 3> aims{"group_and_clear", "group", "clear"};
    const auto* aim = std::ranges::find(aims, std::filesystem::path(words[1]).stem().string());
    if (aim == aims.end())
        throw std::invalid_argument("the file must be named group_and_clear, group or clear");
    const std::filesystem::path folder = std::filesystem::path(words[1]).parent_path().filename();
    solver::train({static_cast<solver::Aim>(aim - aims.begin()), folder == "large", folder == "with_network"},
                  words[1], to_number<int>(words[2]).value(), to_number<std::int64_t>(words[3]).value(),
                  std::stod(words[4]));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
