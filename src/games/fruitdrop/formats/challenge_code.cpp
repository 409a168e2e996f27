#include "games/fruitdrop/formats/challenge_code.hpp"

#include <algorithm>

#include "games/fruitdrop/formats/long_code.hpp"
#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {
namespace {

constexpr unsigned kAssistedFlag = 16;

// The moves are packed into one long number, which is kept with its least significant digit first.

void multiply_and_add(CodeDigits& number, std::size_t factor, std::size_t carry) {
    for (unsigned& digit : number) {
        carry += digit * factor;
        digit = static_cast<unsigned>(carry % kCodeBase);
        carry /= kCodeBase;
    }
    for (; carry > 0; carry /= kCodeBase) number.push_back(static_cast<unsigned>(carry % kCodeBase));
}

/// Divides `number` in place, and returns the remainder.
std::size_t divide(CodeDigits& number, std::size_t divisor) {
    std::size_t carry = 0;
    for (std::size_t place = number.size(); place-- > 0;) {
        carry = carry * kCodeBase + number[place];
        number[place] = static_cast<unsigned>(carry / divisor);
        carry %= divisor;
    }
    while (!number.empty() && number.back() == 0) number.pop_back();
    return carry;
}

CodeDigits challenge_digits(const FruitGame& game, bool assisted) {
    CodeDigits seed;
    append_number(seed, game.dealt_by().value().seed);
    CodeDigits moves;
    for (std::size_t move = game.move_count(); move-- > 0;) {
        const std::vector<Group> groups = groups_of(game.position_after(move).board);
        const auto taken = std::ranges::find_if(
            groups, [&](const Group& group) { return std::ranges::count(group, game.moves()[move]) > 0; });
        multiply_and_add(moves, groups.size() + 1, static_cast<std::size_t>(taken - groups.begin()) + 1);
    }

    CodeDigits digits = option_digits(*game.dealt_by());
    digits.push_back(static_cast<unsigned>(seed.size()) + (assisted ? kAssistedFlag : 0));
    digits.insert(digits.end(), seed.begin(), seed.end());
    digits.insert(digits.end(), moves.rbegin(), moves.rend());
    return digits;
}

FruitGame game_of_digits(const CodeDigits& digits) {
    CodeReader reader(digits);
    DealOptions options = reader.options();
    const std::uint64_t length_and_flag = reader.number(1);
    const bool assisted = length_and_flag >= kAssistedFlag;
    options.seed = reader.number(length_and_flag % kAssistedFlag);
    if (!can_deal(options)) throw mistyped_code();

    FruitGame game(options);
    for (CodeDigits moves(reader.rest().rbegin(), reader.rest().rend()); !moves.empty();) {
        const std::vector<Group> groups = groups_of(game.board());
        const std::size_t taken = divide(moves, groups.size() + 1);
        if (taken == 0) throw mistyped_code();
        game.play(groups[taken - 1].front());
    }
    // Each game has exactly one valid code, so any other spelling is a typing mistake.
    if (challenge_digits(game, assisted) != digits) throw mistyped_code();
    if (game.move_count() > 0) game.set_challenge({write_long_code(kChallengePrefix, digits), assisted});
    return game;
}

}  // namespace

std::string write_challenge_code(const FruitGame& game, bool assisted) {
    return write_long_code(kChallengePrefix, challenge_digits(game, assisted));
}

std::optional<FruitGame> find_challenge(std::string_view text) {
    const std::optional<CodeDigits> found = find_long_code(text, kChallengePrefix);
    return found ? std::optional(game_of_digits(*found)) : std::nullopt;
}

}  // namespace fruitdrop
