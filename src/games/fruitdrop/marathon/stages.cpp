#include "games/fruitdrop/marathon/stages.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"
#include "core/random.hpp"
#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {
namespace {

struct Stage {
    Size size;
    int kinds = 0;
    int target = 0;
};

/// The targets are set with tools/measure_marathon.cpp. Later stages have the last one's board.
constexpr std::array<Stage, kStagesToWin> kStages{{{{8, 7}, 4, 350},
                                                   {{8, 8}, 4, 650},
                                                   {{9, 8}, 4, 760},
                                                   {{9, 8}, 4, 850},
                                                   {{9, 9}, 4, 950},
                                                   {{10, 9}, 4, 1450},
                                                   {{12, 10}, 5, 1700},
                                                   {{12, 10}, 5, 2000},
                                                   {{12, 11}, 5, 2450},
                                                   {{12, 11}, 5, 2750},
                                                   {{12, 11}, 5, 3050},
                                                   {{14, 11}, 5, 3250}}};

/// A run meets these in an order of its own, except that the last is always last.
constexpr std::array kTwists{
    Twist{.id = "frost",
          .name = translatable("Frost"),
          .sentence = translatable("Some fruit is frozen until you pop a group beside it."),
          .place = "glacier",
          .piece = Piece::Ice,
          .pieces = 10},
    Twist{.id = "crates",
          .name = translatable("Crates"),
          .sentence = translatable("Crates are in the way until you pop a group beside them."),
          .place = "canyon",
          .piece = Piece::Crate,
          .pieces = 4},
    Twist{.id = "lost-hedgehogs",
          .name = translatable("Lost Hedgehogs"),
          .sentence = translatable("Each hedgehog that you bring down earns a tenth of the target."),
          .place = "orchard",
          .piece = Piece::Hedgehog,
          .pieces = 3,
          .rescue_percent = 10},
    Twist{.id = "sixth-kind",
          .name = translatable("Sixth Kind"),
          .sentence = translatable("The board has six kinds of fruit."),
          .place = "market",
          .more_kinds = 1},
};

enum class Draw { Deal, Pieces, Offers, Twists };

/// Each thing that is drawn has a sequence of its own, so that no choice changes what comes later.
Random sequence_for(std::uint64_t run_seed, Draw draw, int number) {
    return Random::stream(Random::stream(run_seed, static_cast<std::uint64_t>(draw)).next(),
                          static_cast<std::uint64_t>(number));
}

const Stage& listed_stage(int stage) {
    return kStages.at(static_cast<std::size_t>(std::min(stage, kStagesToWin) - 1));
}

/// Hands out a board's cells in a random order, and none of them twice.
class CellBag {
public:
    CellBag(Size size, Random random) {
        for (int x = 0; x < size.width; ++x) {
            for (int y = 0; y < size.height; ++y) cells_.push_back({x, y});
        }
        random.shuffle(cells_);
    }

    template <typename Test>
    Group take(int count, Test is_wanted) {
        Group taken;
        for (const Cell cell : cells_) {
            if (std::ssize(taken) < count && is_wanted(cell)) taken.push_back(cell);
        }
        std::erase_if(cells_, [&](Cell cell) { return std::ranges::count(taken, cell) > 0; });
        return taken;
    }

private:
    Group cells_;
};

void put_pieces(FruitPosition& position, CellBag& bag, Piece piece, int count) {
    const PieceRule& rule = rule_of(piece);
    const int lowest = rule.walks_off ? position.board.height() / 2 : 0;
    for (const Cell cell : bag.take(count, [&](Cell each) { return each.y >= lowest; }))
        position.put({cell, rule.symbol == 0 ? position.board.at(cell) : kEmpty, piece});
}

/// Turns other fruit into the boon's kind or, for a negative number, its kind into the others in turn.
void change_share_of_kind(Board& board, CellBag& bag, const Boon& boon, int kinds) {
    const bool adds = boon.more_of_kind > 0;
    const auto may_change = [&](Cell cell) { return (board.at(cell) == boon.kind) != adds; };
    for (int turn = 0; const Cell cell : bag.take(std::abs(boon.more_of_kind), may_change)) {
        const int other = (boon.kind + turn++ % (kinds - 1)) % kinds + 1;
        board.set(cell, adds ? boon.kind : static_cast<Kind>(other));
    }
}

}  // namespace

const Twist* twist_of(std::uint64_t run_seed, int stage) {
    if (stage < 1 || stage % kStagesToATwist != 0) return nullptr;
    std::vector<const Twist*> order;
    for (const Twist& twist : std::span(kTwists).first(kTwists.size() - 1)) order.push_back(&twist);
    sequence_for(run_seed, Draw::Twists, 0).shuffle(order);
    order.push_back(&kTwists.back());
    return order.at(static_cast<std::size_t>(stage / kStagesToATwist - 1) % order.size());
}

/// Each stage past the list asks for about a seventh more than the one before, so that every run ends.
int stage_target(int stage) {
    constexpr int kRound = 50;
    int target = listed_stage(stage).target;
    for (int later = kStagesToWin; later < stage; ++later) target += target / 7 / kRound * kRound;
    return target;
}

int stage_bonus(const Boons& boons, int fruit_left) {
    constexpr int kMostLeft = 20;
    constexpr int kPerFruit = 10;
    const int bonus = kPerFruit * std::max(0, kMostLeft - fruit_left);
    return bonus + bonus * total_of(boons, &Boon::bonus_percent) / 100;
}

FruitPosition deal_stage(std::uint64_t run_seed, int stage, const Boons& boons, int lives_used) {
    const Twist* twist = twist_of(run_seed, stage);
    DealOptions options{
        .size = listed_stage(stage).size,
        .kinds = listed_stage(stage).kinds + (twist != nullptr ? twist->more_kinds : 0),
        .seed = sequence_for(run_seed, Draw::Deal, stage).next() + static_cast<std::uint64_t>(lives_used)};
    options.size.height += total_of(boons, &Boon::rows);
    FruitPosition position = deal(options);
    position.group_for_pod = total_of(boons, &Boon::group_for_pod);

    CellBag bag(options.size, sequence_for(options.seed, Draw::Pieces, stage));
    for (const Boon* boon : boons) change_share_of_kind(position.board, bag, *boon, options.kinds);
    if (twist != nullptr) put_pieces(position, bag, twist->piece, twist->pieces);
    put_pieces(position, bag, Piece::Rainbow, total_of(boons, &Boon::rainbows));
    put_pieces(position, bag, Piece::Pod, total_of(boons, &Boon::pods));
    return position;
}

Boons offers_after(std::uint64_t run_seed, int stage, const Boons& held) {
    constexpr std::size_t kOffers = 3;
    Boons offers;
    for (const Boon& boon : all_boons()) offers.push_back(&boon);
    sequence_for(run_seed, Draw::Offers, stage).shuffle(offers);
    std::erase_if(offers, [&](const Boon* boon) { return std::ranges::count(held, boon) > 0; });
    offers.resize(std::min(kOffers, offers.size()));
    return offers;
}

}  // namespace fruitdrop
