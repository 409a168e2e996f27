#include "games/fruitdrop/formats/code_digits.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// The alphabet is Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned kSideCount = kLongestSide;

/// A code's first digit has a bit for each option that follows. The other options have their defaults.
enum Given : unsigned { kRules = 1, kStyle = 2, kMethod = 4, kKinds = 8, kSize = 16 };

}  // namespace

char letter_of_digit(unsigned digit) {
    return kAlphabet.at(digit);
}

std::optional<unsigned> digit_of_letter(char letter) {
    letter = to_lower(letter);
    if (letter == 'o') return 0;
    if (letter == 'i' || letter == 'l') return 1;
    for (unsigned digit = 0; digit < kCodeBase; ++digit) {
        if (to_lower(kAlphabet[digit]) == letter) return digit;
    }
    return std::nullopt;
}

std::string letters_of(std::span<const unsigned> digits) {
    std::string letters;
    for (const unsigned digit : digits) letters += letter_of_digit(digit);
    return letters;
}

void append_number(CodeDigits& digits, std::uint64_t number, int least) {
    if (number >= kCodeBase || least > 1) append_number(digits, number / kCodeBase, least - 1);
    digits.push_back(static_cast<unsigned>(number % kCodeBase));
}

CodeDigits option_digits(const DealOptions& options) {
    const DealOptions usual{.rules = options.rules};
    CodeDigits digits{0};
    const auto add = [&](Given field, bool differs, unsigned value, int length = 1) {
        if (!differs) return;
        digits[0] |= field;
        append_number(digits, value, length);
    };
    const auto side = [](int length) { return static_cast<unsigned>(length - 1); };
    add(kRules, options.rules != all_rules().front(), index_in(all_rules(), options.rules));
    add(kStyle, options.style != usual.style, index_in(all_styles(), options.style));
    add(kMethod, options.method != usual.method, index_in(all_methods(), options.method));
    add(kKinds, options.kinds != usual.kinds, static_cast<unsigned>(options.kinds));
    add(kSize, options.size != usual.size, side(options.size.width) * kSideCount + side(options.size.height),
        3);
    return digits;
}

InputError mistyped_code() {
    return InputError(tr("the share code has a slip in it; check each character"));
}

InputError code_from_the_future() {
    return InputError(tr("the share code is mistyped, or needs a newer release"));
}

DealOptions CodeReader::options() {
    const std::uint64_t given = number(1);
    const auto has = [&](Given field) { return (given & field) != 0; };
    DealOptions read{.rules = entry_at(all_rules(), has(kRules) ? number(1) : 0)};
    if (has(kStyle)) read.style = entry_at(all_styles(), number(1));
    if (has(kMethod)) read.method = entry_at(all_methods(), number(1));
    if (has(kKinds)) read.kinds = static_cast<int>(number(1));
    if (has(kSize)) {
        const auto sides = static_cast<int>(number(3));
        read.size = {sides / kLongestSide + 1, sides % kLongestSide + 1};
    }
    return read;
}

std::uint64_t CodeReader::number(std::size_t length) {
    if (length > rest_.size()) throw mistyped_code();
    std::uint64_t value = 0;
    for (const unsigned digit : rest_.first(length)) value = value * kCodeBase + digit;
    rest_ = rest_.subspan(length);
    return value;
}

}  // namespace fruitdrop
