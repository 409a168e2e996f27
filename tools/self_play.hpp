// Games that the network plays by itself on random boards, and what it should learn from them.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "fruitdrop/core/deal.hpp"
#include "solver/problem.hpp"
#include "solver/weights.hpp"

namespace fruitdrop::solver {

using Outlooks = std::array<float, kOutlookCount>;

struct Lesson {
    Patterns patterns;
    /// The truth is what the forecast should have been, in the forecast's own units.
    Outlooks truth;
    /// Gives the points that one unit of each outlook is worth to the player.
    Outlooks worth;
};

/// Picks the benchmark's boards or the default deals, and one time in five any size and number of kinds.
inline DealOptions practice_deal(Random& random) {
    const int choice = random.between(1, 5);
    const bool with_bonus = choice > 2 || (choice == 2 && random.between(0, 1) == 0);
    DealOptions options{.rules = find_rules(with_bonus ? "samegame" : "fruitdrop").value(),
                        .seed = random.next()};
    if (choice > 1 && random.between(1, 10) > 3) options.method = Method::Random;
    if (choice == 2) {
        options.size = {random.between(7, kNetworkSide), random.between(7, kNetworkSide)};
        options.kinds = random.between(3, 7);
    }
    return options;
}

class SelfPlay {
public:
    SelfPlay(const Network& network, const DealOptions& options, Random& random)
        : network_(network),
          options_(options),
          random_(random),
          position_(deal(options)),
          kept_(choose_kept()),
          problem_(position_.board, options.rules, false, kept_, Path::Fastest),
          node_(problem_.root().begin(), problem_.root().end()),
          worth_{-1, 1, options.rules.clear_bonus > 0 ? -static_cast<float>(kPointsALeftover) : 0} {}

    /// Adds a lesson for each position, and returns the game's score.
    int play(std::vector<Lesson>& lessons) {
        // Now and then any move is made, so that the network also sees what it would not choose.
        constexpr int kMovesPerRandomMove = 100;
        std::vector<Turn> turns;
        while (!node_.empty()) {
            std::vector<Option> options = weigh_moves();
            const auto best =
                std::ranges::max_element(options, {}, [&](const Option& option) { return value_of(option); });
            const bool is_random_move = random_.between(1, kMovesPerRandomMove) == 1;
            turns.push_back({patterns_of(node_.data()),
                             units(is_keeping(node_at(node_.data()).layer), kept_count()), best->gain,
                             best->ahead, is_random_move});
            Option& chosen = is_random_move
                                 ? options.begin()[random_.between(1, static_cast<int>(options.size())) - 1]
                                 : *best;
            apply(position_, options_.rules, options_.style, chosen.move);
            node_ = std::move(chosen.node);
        }
        draw_lessons(turns, lessons);
        return outcome(position_, options_.rules, options_.style).score;
    }

private:
    struct Option {
        Cell move;
        /// The node is empty if the move ends the game.
        std::vector<Word> node;
        /// `gain` is what the move settles, and `ahead` the forecast after it. Only leftovers are not in
        /// points.
        Outlooks gain;
        Outlooks ahead;
    };

    struct Turn {
        Patterns patterns;
        Outlooks units;
        Outlooks gain;
        Outlooks ahead;
        bool is_random_move;
    };

    /// The search does not always keep the commonest kind.
    Kind choose_kept() {
        const KindCounts counts = position_.board.counts();
        if (random_.between(1, 7) == 1) return position_.board.at({0, 0});
        return static_cast<Kind>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
    }

    [[nodiscard]] int kept_count() const { return position_.board.counts().at(kept_); }
    [[nodiscard]] float points(int count) const { return static_cast<float>(problem_.setup().points[count]); }

    static Outlooks units(bool keeping, int kept_count) {
        return {keeping ? static_cast<float>(kept_loss_a_unit(kept_count)) : 0, kPointsAUnit, 1};
    }

    [[nodiscard]] Patterns patterns_of(const Word* node) const {
        Patterns patterns{};
        problem_.kernel().read_patterns(problem_.setup(), node, patterns);
        return patterns;
    }

    [[nodiscard]] float value_of(const Option& option) const {
        float value = 0;
        for (std::size_t i = 0; i < kOutlookCount; ++i)
            value += worth_[i] * (option.gain[i] + option.ahead[i]);
        return value;
    }

    [[nodiscard]] std::vector<Option> weigh_moves() const {
        const Node parent = node_at(node_.data());
        const int left = fruit_left_in(parent.layer);
        const int kept = is_keeping(parent.layer) ? kept_count() : 0;
        std::vector<Word> children(node_.size() * static_cast<std::size_t>(left / 2));
        const Expansion expansion = problem_.kernel().expand(problem_.setup(), node_.data(), children.data());

        std::vector<Option> options;
        // Adds the option of one move, and returns how many fruit are still kept after it.
        const auto add = [&](Cell move, int size) {
            const bool takes_kept = kept > 0 && position_.board.at(move) == kept_;
            const int still_kept = takes_kept ? (2 * size > kept ? 0 : kept - size) : kept;
            const Outlooks gain = takes_kept ? Outlooks{points(kept) - points(size) - points(still_kept)}
                                             : Outlooks{0, points(size)};
            options.push_back({move, {}, gain, {}});
            return still_kept;
        };
        for (int number = 0; number < expansion.children; ++number) {
            const auto words =
                std::span(children).subspan(static_cast<std::size_t>(number) * node_.size(), node_.size());
            const Node child = node_at(words.data());
            const int still_kept = add(problem_.cell_of(child.cell), left - fruit_left_in(child.layer));
            const Forecast forecast = problem_.kernel().foresee(network_, patterns_of(words.data()));
            Option& option = options.back();
            option.node.assign(words.begin(), words.end());
            option.ahead = units(still_kept > 0, still_kept);
            for (std::size_t i = 0; i < kOutlookCount; ++i)
                option.ahead[i] *= static_cast<float>(forecast[i]) / kForecastUnit;
        }
        if (expansion.ending_score != kNoScore) {
            const Cell move = problem_.cell_of(expansion.ending_cell);
            Position last = position_;
            apply(last, options_.rules, options_.style, move);
            const Outcome end = outcome(last, options_.rules, options_.style);
            const int still_kept = add(move, left - end.left);
            options.back().ahead = {points(still_kept),
                                    static_cast<float>(end.cleared ? 0 : end.score - last.points),
                                    std::sqrt(static_cast<float>(end.left))};
        }
        return options;
    }

    /// Makes lessons by TD(lambda): a position's truth blends its best move's forecast with the next truth.
    void draw_lessons(const std::vector<Turn>& turns, std::vector<Lesson>& lessons) const {
        constexpr float kLambda = 0.8F;
        Outlooks truth = turns.back().ahead;
        for (std::size_t left = turns.size(); left > 0; --left) {
            const Turn& turn = turns[left - 1];
            Lesson& lesson = lessons.emplace_back(Lesson{turn.patterns, {}, {}});
            for (std::size_t i = 0; i < kOutlookCount; ++i) {
                truth[i] =
                    turn.gain[i] + std::lerp(turn.ahead[i], truth[i], turn.is_random_move ? 0 : kLambda);
                lesson.truth[i] = turn.units[i] > 0 ? truth[i] / turn.units[i] : 0;
                lesson.worth[i] = worth_[i] * turn.units[i];
            }
        }
    }

    const Network& network_;
    const DealOptions& options_;
    Random& random_;
    Position position_;
    Kind kept_;
    Problem problem_;
    std::vector<Word> node_;
    Outlooks worth_;
};

}  // namespace fruitdrop::solver
