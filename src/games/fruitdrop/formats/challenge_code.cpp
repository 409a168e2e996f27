#include "games/fruitdrop/formats/challenge_code.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/fruitdrop/formats/code_digits.hpp"
#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kChallengePrefix = "fd2";
constexpr unsigned kAssistedFlag = 16;
constexpr int kCheckDigits = 4;
/// The code of the longest game that can be dealt has fewer digits than this.
constexpr std::size_t kMostDigits = 16'000;

/// The checksum is a polynomial in the digits, modulo the largest prime that fits in four digits.
class CheckSum {
public:
    void add(unsigned digit) { sum_ = (sum_ * kFactor + digit) % kPrime; }
    [[nodiscard]] std::uint64_t value() const { return sum_; }

private:
    static constexpr std::uint64_t kFactor = 1021;
    static constexpr std::uint64_t kPrime = 1'048'573;
    std::uint64_t sum_ = 1;
};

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
    CheckSum check;
    for (const unsigned digit : digits) check.add(digit);
    append_number(digits, check.value(), kCheckDigits);
    return digits;
}

std::string code_of_digits(const CodeDigits& digits) {
    std::string code = "FD2-";
    for (const unsigned digit : digits) code += letter_of_digit(digit);
    return code;
}

FruitGame game_of_digits(const CodeDigits& digits) {
    CodeReader reader({digits.data(), digits.size() - kCheckDigits});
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
    if (game.move_count() > 0) game.set_challenge({code_of_digits(digits), assisted});
    return game;
}

bool is_in_word(std::string_view text, std::size_t place) {
    return place < text.size() && (is_letter(text[place]) || is_digit(text[place]));
}

/// Finds the next word that starts with a challenge code's prefix. `text` must be in lower case.
std::size_t find_prefix(std::string_view text, std::size_t from) {
    std::size_t place = text.find(kChallengePrefix, from);
    while (place != std::string_view::npos && place > 0 && is_in_word(text, place - 1))
        place = text.find(kChallengePrefix, place + 1);
    return place;
}

/// A chat may wrap or quote a code, so words are joined until their digits end in a valid checksum.
std::optional<CodeDigits> checked_digits_at_start_of(std::string_view text) {
    CodeDigits digits;
    CheckSum check;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!is_in_word(text, place)) continue;
        const std::optional<unsigned> digit = digit_of_letter(text[place]);
        if (!digit || digits.size() == kMostDigits) break;
        digits.push_back(*digit);
        if (digits.size() <= kCheckDigits) continue;
        const auto tail = std::span(digits).last(kCheckDigits + 1);
        check.add(tail.front());
        if (!is_in_word(text, place + 1) && CodeReader(tail.subspan(1)).number(kCheckDigits) == check.value())
            return digits;
    }
    return std::nullopt;
}

}  // namespace

std::string write_challenge_code(const FruitGame& game, bool assisted) {
    return code_of_digits(challenge_digits(game, assisted));
}

bool mentions_challenge_code(std::string_view text) {
    return find_prefix(to_lower(text), 0) != std::string_view::npos;
}

std::optional<FruitGame> find_challenge(std::string_view text) {
    constexpr int kMostMentions = 16;
    const std::string lowered = to_lower(text);
    std::optional<CodeDigits> found;
    int mentions = 0;
    for (std::size_t place = find_prefix(lowered, 0);
         place != std::string::npos && ++mentions <= kMostMentions; place = find_prefix(lowered, place + 1)) {
        const auto digits =
            checked_digits_at_start_of(std::string_view(lowered).substr(place + kChallengePrefix.size()));
        if (digits && found && digits != found)
            throw InputError(tr("there is more than one challenge code; give one at a time"));
        if (digits) found = digits;
    }
    return found ? std::optional(game_of_digits(*found)) : std::nullopt;
}

}  // namespace fruitdrop
