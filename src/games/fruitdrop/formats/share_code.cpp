#include "games/fruitdrop/formats/share_code.hpp"

#include "base/strings.hpp"
#include "games/fruitdrop/formats/code_digits.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kPrefix = "FD1";

/// Evaluates the digits as a polynomial over GF(32), which detects one wrong digit or two swapped neighbours.
unsigned check_digit(std::span<const unsigned> digits) {
    constexpr unsigned kFieldPolynomial = 0b100101;
    unsigned sum = 1;
    for (const unsigned digit : digits) {
        sum = (sum ^ digit) << 1U;
        if (sum >= kCodeBase) sum ^= kFieldPolynomial;
    }
    return sum;
}

CodeDigits encode(const DealOptions& options) {
    CodeDigits digits = option_digits(options);
    append_number(digits, options.seed);
    digits.push_back(check_digit(digits));
    return digits;
}

/// Returns `text` in lower case, with no spaces or dashes.
std::string plain(std::string_view text) {
    std::string result = to_lower(text);
    for (const char* ignored : {"-", " ", "\t", "–", "—", "‑"}) result = replace_all(result, ignored, "");
    return result;
}

}  // namespace

std::string write_share_code(const DealOptions& options) {
    constexpr int kGroupLength = 4;
    std::string code(kPrefix);
    for (int written = 0; const unsigned digit : encode(options)) {
        if (written++ % kGroupLength == 0) code += '-';
        code += letter_of_digit(digit);
    }
    return code;
}

bool looks_like_share_code(std::string_view text) {
    constexpr unsigned kVersions = 10;
    const std::string code = plain(text);
    return code.size() > kPrefix.size() && code.starts_with("fd") &&
           digit_of_letter(code[2]).value_or(kVersions) < kVersions && !has_any(code, "./!,");
}

DealOptions read_share_code(std::string_view text) {
    const std::string code = plain(text);
    if (code.size() < kPrefix.size() || !code.starts_with("fd") || digit_of_letter(code[2]) != 1U)
        throw code_from_the_future();

    CodeDigits digits;
    for (const char letter : code.substr(kPrefix.size())) {
        const std::optional<unsigned> digit = digit_of_letter(letter);
        if (!digit) throw mistyped_code();
        digits.push_back(*digit);
    }
    if (digits.empty()) throw mistyped_code();
    const auto body = std::span(digits).first(digits.size() - 1);
    if (check_digit(body) != digits.back()) throw mistyped_code();

    CodeReader reader(body);
    DealOptions options = reader.options();
    options.seed = reader.number(reader.rest().size());
    // Each deal has exactly one valid code. Checking that also rules out a seed past 64 bits.
    if (!can_deal(options) || encode(options) != digits) throw mistyped_code();
    return options;
}

}  // namespace fruitdrop
