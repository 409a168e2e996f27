#include <algorithm>
#include <set>

#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"
#include "support/catch.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {
namespace {

using ReasonKind = Reason::Type;

/// Checks reasons against what the core reports of one move.
struct Witness {
    Witness(const FruitGame& game, Cell move)
        : before(game.board()),
          after(game.position()),
          report(apply(after, game.rules(), game.style(), move).value()) {}

    [[nodiscard]] Cell moved(Cell cell) const {
        const auto shift = std::ranges::find(report.shifts, cell, &Shift::from);
        return shift != report.shifts.end() ? shift->to : cell;
    }
    [[nodiscard]] Group moved(Group cells) const {
        for (Cell& cell : cells) cell = moved(cell);
        return cells;
    }
    [[nodiscard]] bool is_whole_after(const Group& cells) const {
        const Group home = find_group(after.board, moved(cells.front()));
        return std::ranges::all_of(cells,
                                   [&](Cell cell) { return std::ranges::count(home, moved(cell)) == 1; });
    }
    /// The two clusters that a reason names, each checked to be one of its size and kind.
    [[nodiscard]] std::pair<Group, Group> clusters_in(const Reason& reason) const {
        const Group first = find_group(before, reason.named.front());
        const Group second = find_group(before, reason.named.back());
        REQUIRE(std::ranges::count(first, second.front()) == 0);
        REQUIRE(std::pair<int, int>(static_cast<int>(first.size()), static_cast<int>(second.size())) ==
                std::pair(reason.size, reason.other_size));
        REQUIRE((before.at(first.front()) == reason.kind && before.at(second.front()) == reason.kind));
        return {first, second};
    }
    [[nodiscard]] bool empties_a_column_between(const Group& first, const Group& second) const {
        const auto [left, right] = std::minmax(first.front().x, second.front().x);
        for (int x = left + 1; x < right; ++x) {
            int height = 0;
            while (before.at({x, height}) != kEmpty) ++height;
            if (std::ranges::count(report.removed, x, &Cell::x) == height) return true;
        }
        return false;
    }
    [[nodiscard]] bool parts_nothing() const {
        return std::ranges::all_of(groups_of(before), [&](const Group& group) {
            return std::ranges::count(report.removed, group.front()) > 0 || is_whole_after(group);
        });
    }

    Board before;
    Position after;
    MoveReport report;
};

bool is_a_true_meeting(const Reason& reason, const Witness& witness) {
    const auto [first, second] = witness.clusters_in(reason);
    if (reason.type == ReasonKind::BringsNearer)
        return distance_between(witness.moved(first), witness.moved(second)) <
               distance_between(first, second);
    if (!witness.is_whole_after(reason.named) ||
        find_group(witness.after.board, witness.moved(first.front())).size() != reason.named.size())
        return false;
    if (reason.type == ReasonKind::ClosesColumn) return witness.empties_a_column_between(first, second);
    if (reason.type == ReasonKind::GivesPartner) return second.size() == 1;
    const Group& taken = witness.report.removed;
    return reason.type == ReasonKind::Joins ||
           (distance_between(taken, first) == 1 && distance_between(taken, second) == 1);
}

bool is_true(const Reason& reason, const FruitGame& game, Cell move) {
    const Witness witness(game, move);
    const Board& after = witness.after.board;
    const bool names_the_group =
        reason.kind == witness.report.kind && std::cmp_equal(reason.size, witness.report.removed.size());
    switch (reason.type) {
        case ReasonKind::Clears: return names_the_group && after.fruit_count() == 0;
        case ReasonKind::Harvests: return names_the_group && reason.points == witness.report.points;
        case ReasonKind::TakesLast: return names_the_group && after.counts().at(reason.kind) == 0;
        case ReasonKind::PartsNothing: return names_the_group && witness.parts_nothing();
        case ReasonKind::Takes: return names_the_group && reason.left == after.fruit_count();
        case ReasonKind::JoinsSeveral: {
            std::set<Cell> sources;
            for (const Cell cell : reason.named)
                sources.insert(std::ranges::min(find_group(witness.before, cell)));
            return witness.is_whole_after(reason.named) && std::cmp_equal(sources.size(), reason.clusters) &&
                   std::cmp_equal(find_group(after, witness.moved(reason.named.front())).size(), reason.size);
        }
        case ReasonKind::Lowers:
            return std::ranges::count_if(cells_of(witness.before, reason.kind), [&](Cell cell) {
                       return witness.moved(cell).y < cell.y;
                   }) == reason.size;
        case ReasonKind::Rescues: {
            const Witness other_way(game, reason.named.front());
            const auto is_alone = [&](Cell cell) {
                return find_group(other_way.after.board, other_way.moved(cell)).size() == 1;
            };
            return std::ranges::count_if(witness.report.removed, is_alone) == reason.size;
        }
        default: return is_a_true_meeting(reason, witness);
    }
}

}  // namespace

TEST_CASE("Every kind of reason comes up, and each is true of its position") {
    Random random(31);
    const Goal drop{Goal::Type::Drop, 2};
    std::set<ReasonKind> seen;
    for (std::size_t round = 0; round < 30; ++round) {
        FruitGame game = played_out(
            FruitGame(DealOptions{
                all_rules()[round % 3], all_styles()[round % 2], {6, 6}, 3, Method::Random, random.next()}),
            random);
        const std::vector<Cell> moves(game.moves().begin(), game.moves().end());
        const Removal largest = game.largest_group();
        for (std::size_t move = 0; move < moves.size(); ++move) {
            game.seek(move);
            const FruitRules rules{game.rules(), game.style()};
            const auto next = std::span(moves).subspan(move + 1);
            const std::vector<Reason> reasons =
                reasons_for(rules, game.position(), moves[move], {largest, next, std::span(&drop, 1)});
            for (const Reason& reason : reasons) {
                CAPTURE(game.text(), sentence_of(reason, KindNames::Fruit));
                REQUIRE(is_true(reason, game, moves[move]));
                seen.insert(reason.type);
            }
        }
    }
    CHECK(seen.size() == static_cast<std::size_t>(ReasonKind::Takes) + 1);
}

TEST_CASE("A reason reads as the board shows it") {
    const auto first_reason = [](std::string_view grid, std::string_view move) {
        const FruitGame game = game_of(grid);
        return sentence_of(reasons_for({game.rules(), game.style()}, game.position(), cell(move), {}).front(),
                           KindNames::Fruit);
    };
    CHECK(first_reason("334\n225\n333", "a2") ==
          "Takes the fruit between clusters of 3 and 2 grapes, which join.");
    CHECK(first_reason("123\n123\n424", "b1") == "Closes a column, so that two lone oranges meet.");
}

TEST_CASE("No sentence is said more than three times running") {
    SentencePicker picker;
    const std::vector<Reason> reasons{{ReasonKind::PartsNothing, 1, 2}, {ReasonKind::Takes, 1, 2}};
    std::string said;
    for (int time = 0; time < 9; ++time)
        said += picker.choose(reasons, KindNames::Fruit).type == ReasonKind::Takes ? 'b' : 'a';
    CHECK(said == "aaabaaaba");
}

TEST_CASE("A reason names what a move does to the pieces") {
    const auto [text, move, sentence] = GENERATE(table<std::string, std::string, std::string>({
        {"&&\n11", "a1", "Brings 2 hedgehogs home."},
        {"&3\n11\n23", "a2", "Brings 1 hedgehog nearer to the ground."},
        {"%%%\n112", "a1", "Breaks 2 crates."},
        {"ice: a2\n23\n11", "a1", "Thaws 1 fruit."},
        {"pods: 3\n12\n11", "a1", "A group of 3 is large enough to leave a seed pod."},
        {"1*1\n232", "a2", "The rainbow completes a group of 3."},
        {"12\n!3", "a1", "The pod bursts, and takes 3 fruits."},
    }));
    const FruitGame game = read_game(text);
    CHECK(sentence_of(reasons_for(game.rule_set(), game.position(), cell(move), {}).front(),
                      KindNames::Fruit) == sentence);
}

TEST_CASE("Every move among pieces has reasons, and what they say of clusters is true") {
    Random random(77);
    int meetings = 0;
    for (int round = 0; round < 60; ++round) {
        const FruitGame game = played_at_random(random_piece_game(random, {6, 6}), random);
        for (std::size_t move = 0; move < game.move_count(); ++move) {
            const FruitPosition& before = game.position_after(move);
            const LineAhead ahead{game.largest_group(), game.moves().subspan(move + 1)};
            const std::vector<Reason> reasons =
                reasons_for(game.rule_set(), before, game.moves()[move], ahead);
            CAPTURE(game.text(), move);
            TrackedPlay after(game.rule_set(), before);
            after.play(game.moves()[move]);
            for (const Reason& reason : reasons) {
                if (reason.type < ReasonKind::TakesBetween || reason.type > ReasonKind::GivesPartner)
                    continue;
                ++meetings;
                const Group joined = move_at(after.position(), after.place_of(reason.named.front()).value());
                for (const Cell named : reason.named)
                    REQUIRE(std::ranges::count(joined, after.place_of(named)) == 1);
            }
        }
    }
    CHECK(meetings > 100);
}

}  // namespace fruitdrop::test
