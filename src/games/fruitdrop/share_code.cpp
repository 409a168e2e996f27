#include "games/fruitdrop/share_code.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// Crockford's base 32, which leaves out the letters that pass for digits.
constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned kBase = 32;
constexpr std::string_view kPrefix = "FD1";
constexpr unsigned kSideCount = kLongestSide;

using Digits = std::vector<unsigned>;

/// The first digit says which options follow. The rest are the defaults.
enum Given : unsigned { kRules = 1, kStyle = 2, kMethod = 4, kKinds = 8, kSize = 16 };

/// The digits as a polynomial over GF(32). Any one wrong digit, or two neighbours swapped, changes it.
unsigned check_digit(std::span<const unsigned> digits) {
    constexpr unsigned kFieldPolynomial = 0b100101;
    unsigned sum = 1;
    for (const unsigned digit : digits) {
        sum = (sum ^ digit) << 1U;
        if (sum >= kBase) sum ^= kFieldPolynomial;
    }
    return sum;
}

template <typename Entry>
unsigned index_in(std::span<const Entry> table, const Entry& entry) {
    return static_cast<unsigned>(std::ranges::find(table, entry) - table.begin());
}

/// Appends at least `least` digits, most significant first.
void append_number(Digits& digits, std::uint64_t number, int least = 1) {
    if (number >= kBase || least > 1) append_number(digits, number / kBase, least - 1);
    digits.push_back(static_cast<unsigned>(number % kBase));
}

Digits encode(const DealOptions& options) {
    const DealOptions usual{.rules = options.rules};
    Digits digits{0};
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
    append_number(digits, options.seed);
    digits.push_back(check_digit(digits));
    return digits;
}

InputError mistyped() {
    return InputError(tr("the share code has a slip in it; check each character"));
}

class Decoder {
public:
    explicit Decoder(std::span<const unsigned> digits) : rest_(digits) {}

    DealOptions decode() {
        const std::uint64_t given = number(1);
        const auto has = [&](Given field) { return (given & field) != 0; };
        DealOptions options{.rules = has(kRules) ? entry(all_rules()) : all_rules().front()};
        if (has(kStyle)) options.style = entry(all_styles());
        if (has(kMethod)) options.method = entry(all_methods());
        if (has(kKinds)) options.kinds = static_cast<int>(number(1));
        if (has(kSize)) {
            const auto sides = static_cast<int>(number(3));
            options.size = {sides / kLongestSide + 1, sides % kLongestSide + 1};
        }
        options.seed = number(rest_.size());
        return options;
    }

private:
    std::uint64_t number(std::size_t length) {
        if (length > rest_.size()) throw mistyped();
        std::uint64_t value = 0;
        for (const unsigned digit : rest_.first(length)) value = value * kBase + digit;
        rest_ = rest_.subspan(length);
        return value;
    }

    template <typename Entry>
    Entry entry(std::span<const Entry> table) {
        const std::uint64_t index = number(1);
        if (index >= table.size())
            throw InputError(tr("the share code is mistyped, or needs a newer release"));
        return table[index];
    }

    std::span<const unsigned> rest_;
};

/// Lower case, with look-alikes read as the digits they pass for, and no spaces or dashes.
std::string plain(std::string_view text) {
    std::string result = to_lower(text);
    for (const char* ignored : {"-", " ", "\t", "–", "—", "‑"}) result = replace_all(result, ignored, "");
    return replace_all(replace_all(replace_all(result, "o", "0"), "i", "1"), "l", "1");
}

}  // namespace

std::string write_share_code(const DealOptions& options) {
    constexpr int kGroupLength = 4;
    std::string code(kPrefix);
    for (int written = 0; const unsigned digit : encode(options)) {
        if (written++ % kGroupLength == 0) code += '-';
        code += kAlphabet[digit];
    }
    return code;
}

bool looks_like_share_code(std::string_view text) {
    const std::string code = plain(text);
    return code.size() > kPrefix.size() && code.starts_with("fd") && is_digit(code[2]) &&
           !has_any(code, "./!,");
}

DealOptions read_share_code(std::string_view text) {
    const std::string code = plain(text);
    if (!code.starts_with(to_lower(kPrefix)))
        throw InputError(tr("the share code is mistyped, or needs a newer release"));

    Digits digits;
    const std::string alphabet = to_lower(kAlphabet);
    for (const char c : code.substr(kPrefix.size())) {
        if (alphabet.find(c) == std::string::npos) throw mistyped();
        digits.push_back(static_cast<unsigned>(alphabet.find(c)));
    }
    if (digits.empty()) throw mistyped();
    const auto body = std::span(digits).first(digits.size() - 1);
    if (check_digit(body) != digits.back()) throw mistyped();

    const DealOptions options = Decoder(body).decode();
    // A deal has one spelling, which also rules out a seed past 64 bits.
    if (!can_deal(options) || encode(options) != digits) throw mistyped();
    return options;
}

}  // namespace fruitdrop
